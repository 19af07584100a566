package verify

import (
	"cmp"
	"iter"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

var phi = &analysis.Analyzer{
	ID:       "verify/phi",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A `phi` that does not match the edges into its block, or that follows another instruction.",
		Detail: "A block's phis come first, and each has one entry for every edge into the block. Two edges from one " +
			"block need two entries with the same value.",
		Fix: "Unsafe, because a branch may be what is wrong: drop the entry, name the predecessor that lacks one, or " +
			"add the missing entries with the value `poison`.",
		Example: `define i32 @f(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %x = phi i32 [ 1, %then ]
  ret i32 %x
}
`,
	},
	Function: checkPhis,
}

// An edgeCount compares, for one block, its edges into a phi's block with its entries in that phi.
type edgeCount struct {
	edges, entries int32
	value          ir.Operand
}

func checkPhis(pass *analysis.Pass, f *ir.Function) {
	if !f.Has(ir.Phi) {
		return
	}
	var counts []edgeCount
	if isWhole(f) {
		counts = make([]edgeCount, f.NumBlocks())
	}
	var block, mismatched ir.Block
	var preds []ir.Block
	for in := range pass.Instrs(f, ir.Phi) {
		before := in.Prev()
		for before.Op() == ir.DebugRecord { // LLVM only drops it
			before = before.Prev()
		}
		if before.Valid() && before.Op() != ir.Phi && !f.Incomplete && !f.Headless {
			pass.Report(in.Span(), "phi %s must come before every other instruction of its block", in).See(before.Span(), "this stands before it")
		} else if in.Type() == ir.TokenTy {
			pass.Report(in.StatedTypeSpan(), "a phi cannot choose between tokens")
		} else if counts != nil && in.Block() != mismatched {
			if in.Block() != block {
				block, preds = in.Block(), slices.AppendSeq(preds[:0], in.Block().Predecessors())
			}
			if found := checkEntries(in, preds, counts); found != nil {
				found.report(pass)
				mismatched = block // its other phis most likely lack the same edge
			}
		}
	}
}

// checkEntries leaves counts, which is indexed by block, as it found it: all zero.
func checkEntries(in ir.Instr, preds []ir.Block, counts []edgeCount) *fault {
	for _, pred := range preds {
		counts[pred.Index()].edges++
	}
	var surplus ir.Operand
	var conflict *fault
	resolved := true
	for value, label := range in.Incoming() {
		if !label.Block().Valid() {
			resolved = false
			continue
		}
		count := &counts[label.Block().Index()]
		if count.entries == count.edges {
			surplus = cmp.Or(surplus, label)
			continue
		}
		count.entries++
		if count.entries == 1 {
			count.value = value
		} else if conflict == nil && areDistinct(count.value, value) {
			conflict = faultf(value.Span(), "phi %s has two values for %s: %s and %s", in, label, count.value, value).see(count.value.Span(), "the first value")
		}
	}
	var lacking ir.Block
	var lackingValue ir.Operand
	for _, pred := range preds {
		count := &counts[pred.Index()]
		if count.entries < count.edges && !lacking.Valid() {
			lacking, lackingValue = pred, count.value
		}
		*count = edgeCount{}
	}
	switch {
	case !resolved:
		return nil
	case surplus.Valid():
		return surplusEntry(surplus, lacking, slices.Contains(preds, surplus.Block()))
	case lacking.Valid():
		return lackingEntry(in, lacking, lackingValue)
	}
	return conflict
}

// areDistinct reports whether two operands certainly are different values.
func areDistinct(a, b ir.Operand) bool {
	if a.Kind() == ir.LocalRef || b.Kind() == ir.LocalRef || a.Kind() == ir.GlobalRef && b.Kind() == ir.GlobalRef {
		return a.Kind() != b.Kind() || a.Name() != b.Name()
	}
	m, isInt := a.Int()
	n, alsoInt := b.Int()
	return isInt && alsoInt && m != n
}

// blockPhis yields a phi and those that follow it. A fix mends them together, as they share one message.
func blockPhis(first ir.Instr) iter.Seq[ir.Instr] {
	return func(yield func(ir.Instr) bool) {
		for in := first; in.Op() == ir.Phi && yield(in); in = in.Next() {
		}
	}
}

// entriesFor lists the labels of a phi that name a block.
func entriesFor(in ir.Instr, b ir.Block) (labels []ir.Operand) {
	for _, label := range in.Incoming() {
		if label.Block() == b {
			labels = append(labels, label)
		}
	}
	return labels
}

func surplusEntry(label ir.Operand, lacking ir.Block, isPredecessor bool) *fault {
	in := label.User()
	f := faultf(label.Span(), "phi %s has an entry for %s, which does not branch to %s", in, label, in.Block())
	if isPredecessor {
		f = faultf(label.Span(), "phi %s has more entries for %s than there are edges from it", in, label)
	}
	f.see(label.Block().Last().Span(), "that block ends here")
	eachSurplus := func(mend func(*fixes.Editor, ir.Operand)) func(*fixes.Editor) {
		return func(e *fixes.Editor) {
			count := len(entriesFor(in, label.Block()))
			for other := range blockPhis(in) {
				if labels := entriesFor(other, label.Block()); len(labels) == count {
					mend(e, labels[count-1])
				}
			}
		}
	}
	if lacking.Valid() {
		f.message += ", and lacks one for " + lacking.String()
		f.fix = guess("Change the entry's block to "+lacking.String(), eachSurplus(func(e *fixes.Editor, label ir.Operand) {
			e.ReplaceText(label.Span(), "$V", lacking)
		}))
	} else if in.NumOperands() > 2 {
		f.fix = guess("Drop the entry for "+label.String(), eachSurplus(dropEntry))
	}
	return f
}

// dropEntry cuts from a neighbour's value or label to the same part of this entry, which takes one comma and one
// pair of brackets with it.
func dropEntry(e *fixes.Editor, label ir.Operand) {
	in, i := label.User(), label.Index()
	span := label.Span()
	if i > 1 {
		span.Start = in.Operand(i - 2).Span().End
	} else if next := in.Operand(2); next.Valid() {
		span.Start, span.End = in.Operand(0).Span().Start, next.Span().Start
	} else {
		return
	}
	e.ReplaceText(span, "")
}

func lackingEntry(in ir.Instr, pred ir.Block, known ir.Operand) *fault {
	f := faultf(in.Span(), "phi %s has no entry for %s, which branches to %s", in, pred, in.Block())
	if known.Valid() {
		f = faultf(in.Span(), "phi %s needs an entry for each edge from %s, which has several", in, pred)
	}
	f.fix = guess("Add the missing entries", func(e *fixes.Editor) {
		for other := range blockPhis(in) {
			addEntries(e, other)
		}
	})
	return f.see(pred.Last().Span(), "the branch is here")
}

// addEntries gives a phi an entry for each edge that has none, with the value of another edge from the same block.
func addEntries(e *fixes.Editor, in ir.Instr) {
	counts := map[ir.Block]edgeCount{}
	for value, label := range in.Incoming() {
		counts[label.Block()] = edgeCount{entries: counts[label.Block()].entries + 1, value: value}
	}
	var added []fixes.Text
	for pred := range in.Block().Predecessors() {
		count, value := counts[pred], e.Undefined(in.Type())
		if count.value.Valid() {
			value = fixes.Of(count.value)
		}
		count.edges++
		if count.edges > count.entries {
			added = append(added, fixes.Format("[ $V, $V ]", value, pred))
		}
		counts[pred] = count
	}
	end, separator := in.BodySpan(), ", "
	end.Start = end.End
	if in.NumOperands() == 0 {
		separator = " "
	}
	if added != nil {
		e.ReplaceText(end, "$V$V", separator, fixes.Join(", ", added...))
	}
}
