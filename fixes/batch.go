package fixes

import (
	"fmt"
	"slices"

	"github.com/llegal/llegal/internal/base/parallel"
	"github.com/llegal/llegal/internal/directive"
	"github.com/llegal/llegal/ir"
)

// A Batch gathers fixes for one module. Conflicts are between operations: a fix waits if it changes text that an
// accepted fix changes, if one of the two mentions a value that the other erases or retypes, or if one gives a phi to a
// block whose edges the other changes.
type Batch struct {
	file     *ir.File
	module   *ir.Module
	releases []int
	waived   *directive.Waived
	plan
	values   []*newValue
	newNodes uint32
	written  int

	keys   map[any]error // of the fixes that were run, each with why it was refused
	ledger ledger

	incoming      map[ir.Instr]map[ir.Block][]ir.Operand
	removed       map[entryKey]int
	declared      map[string]string // the text of each new global
	takenSuffixes map[string]int    // for the hint of a new global, how many suffixes are in use
}

// NewBatch starts a batch for a module of file.
func NewBatch(file *ir.File, module *ir.Module) *Batch {
	return (&Batch{file: file, module: module, waived: directive.FindWaived(file, module)}).Another()
}

// Another starts an empty batch for the same module. Unlike NewBatch, it does not look through the module again.
func (b *Batch) Another() *Batch {
	return &Batch{
		file: b.file, module: b.module, waived: b.waived,
		keys: map[any]error{}, ledger: newLedger(),
		incoming: map[ir.Instr]map[ir.Block][]ir.Operand{}, removed: map[entryKey]int{},
		declared: map[string]string{}, takenSuffixes: map[string]int{},
	}
}

// Add runs a fix, and reports whether it was accepted. One that is not may be tried again once the batch has been
// applied. An error says why the fix can never be applied.
func (b *Batch) Add(fix Fix) (accepted bool, err error) {
	if fix.Key != nil {
		if refused, ran := b.keys[fix.Key]; ran {
			return false, refused
		}
		defer func() { b.keys[fix.Key] = err }()
	}
	defer func() {
		switch r := recover().(type) {
		case nil:
		case refusal:
			err = r.error
		default:
			err = fmt.Errorf("it crashed: %v", r)
		}
	}()
	e := &Editor{batch: b}
	fix.Apply(e)
	e.layOutBlocks()
	if b.changesWaived(&e.plan) {
		return false, ErrWaived
	}
	e.mentioned = e.mentions()
	e.rewired, e.listed = e.edges()
	if b.ledger.conflicts(&e.footprint) {
		return false, nil
	}
	b.accept(e)
	return true, nil
}

func (b *Batch) accept(e *Editor) {
	b.ledger.enter(&e.footprint)
	for key, count := range e.removed {
		b.removed[key] += count
	}
	for _, d := range e.declarations {
		b.declared[d.name] = d.text
	}
	b.heads = append(b.heads, e.heads...)
	b.entries = append(b.entries, e.entries...)
	b.params = append(b.params, e.params...)
	b.written += e.written
	b.insertions = append(b.insertions, e.insertions...)
	b.replacements = append(b.replacements, e.replacements...)
	b.erasures = append(b.erasures, e.erasures...)
	b.candidates = append(b.candidates, e.candidates...)
	b.retyped = append(b.retyped, e.retyped...)
	b.redirects = append(b.redirects, e.redirects...)
	b.renames = append(b.renames, e.renames...)
	b.resequenced = append(b.resequenced, e.resequenced...)
	b.declarations = append(b.declarations, e.declarations...)
}

// Written is about how many bytes of new text the accepted fixes hold.
func (b *Batch) Written() int { return b.written }

func (b *Batch) undefined() string {
	if b.module.TypedPointers() {
		return "undef"
	}
	return "poison"
}

// Edits writes the accepted fixes as edits of the file's text, in order and apart from each other. It ends the batch.
func (b *Batch) Edits() (edits []ir.Edit, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("writing it crashed: %v", r)
		}
	}()
	w := newWriter(b, b.file.Text().LineBreak())
	w.distribute()
	written, comments := make([][]ir.Edit, len(w.order)), make([][]displaced, len(w.order))
	parallel.For(len(w.order), func(i int) {
		body, own := w.order[i], newWriter(b, w.lineBreak)
		body.sweep()
		body.name()
		own.writeBody(body)
		body.erased, body.dropped, body.held = nil, nil, nil
		sortEdits(own.edits) // which leaves little for the last sort to do
		written[i], comments[i] = own.edits, own.displaced
	})
	w.edits = slices.Concat(append(written, w.edits)...)
	w.displaced = slices.Concat(append(comments, w.displaced)...)
	w.writeBlockNames()
	w.writeDeclarations()
	err = w.dropStaleUseListOrders()
	if err != nil {
		return nil, err
	}
	edits, err = w.merged()
	return w.restoreComments(edits), err
}
