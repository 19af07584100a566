package fixes

import (
	"slices"
	"sort"
	"strings"

	"github.com/llegal/llegal/ir"
)

// dropStaleUseListOrders deletes each use-list order of a global whose uses the edits may change. An order has an index
// for every use, and no bearing on what the program does.
func (w *writer) dropStaleUseListOrders() error {
	var orders []ir.UseListOrder
	for _, c := range w.module.Chunks() {
		orders = append(orders, c.UseListOrders()...)
	}
	if len(orders) == 0 {
		return nil
	}
	sortEdits(w.edits)
	edits, written := slices.Clone(w.edits), w.globalsWritten()
	isEdited := func(use ir.Operand) bool {
		start, _ := w.file.Offset(use.Span())
		i := sort.Search(len(edits), func(i int) bool { return edits[i].End > start })
		return i < len(edits) && edits[i].Start <= start
	}
	for _, order := range orders {
		stands := order.Value.Walk(func(v ir.Operand) bool {
			name := v.GlobalName()
			return name == "" || !written[name] && !slices.ContainsFunc(w.module.GlobalUses(name), isEdited)
		})
		if stands || order.Block.Valid() || isEdited(order.Value) {
			continue
		}
		if w.waived.Touches(order.Span) {
			return ErrWaived
		}
		w.put(removal(order.Span), "")
	}
	return nil
}

// globalsWritten holds the canonical names of the globals that the new text mentions.
func (w *writer) globalsWritten() map[string]bool {
	var text strings.Builder
	for _, edit := range w.edits {
		text.WriteString(edit.Text + "\n")
	}
	names := map[string]bool{}
	for token := range ir.Lex(text.String()) {
		if token.Kind == ir.TokenGlobal {
			names[token.Name()] = true
		}
	}
	return names
}
