package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

var terminator = &analysis.Analyzer{
	ID:       "verify/terminator",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A block that does not end in a terminator, or a branch to the entry block.",
		Detail: "Control never falls from one block into the next: each ends in `br`, `ret` or their like. An " +
			"instruction after a terminator starts a new block, which needs its own.",
		Example: "define void @f() {\nentry:\n  %slot = alloca i32\nexit:\n  ret void\n}\n",
	},
	Function: checkTerminators,
}

func checkTerminators(pass *analysis.Pass, f *ir.Function) {
	if f.Incomplete || f.Headless {
		return
	}
	for b := range f.Blocks() {
		if !b.Last().Op().IsTerminator() {
			reportOpenBlock(pass, b)
		}
	}
	for use := range f.Block(0).Local().Uses() {
		if in := use.User(); in.Op().IsTerminator() && !pass.Faulty(in) && use.Type() == ir.Label && isWhole(f) {
			pass.Report(use.Span(), "%s is the entry block, which nothing may branch to", use).
				See(definitionSpan(use.Local()), "the entry block starts here")
			return
		}
	}
}

func reportOpenBlock(pass *analysis.Pass, b ir.Block) {
	f := b.Function()
	if before := f.Block(b.Index() - 1).Last(); before.Valid() && b.Local().Implicit() && b.Local().NumUses() == 0 {
		pass.Report(b.Span(), "this follows a %s, so it starts a new block, which has no terminator", before.Op()).
			See(before.Span(), "the block before ends here")
		return
	}
	end := f.BodySpan
	end.Start = end.End - 1
	if next := f.Block(b.Index() + 1); next.Valid() {
		end = next.Local().NameSpan()
	}
	pass.Report(end, "block %s ends here without a terminator such as br or ret", b).
		See(b.Last().Span(), "its last instruction")
}

// isWhole reports whether all of a function's edges are known, so that questions about its graph have true answers.
func isWhole(f *ir.Function) bool {
	if f.Incomplete || f.Headless {
		return false
	}
	for b := range f.Blocks() {
		last := b.Last()
		if !last.Op().IsTerminator() || b.Local().Clash().Valid() {
			return false
		}
		for v := range last.Operands() {
			if !v.Block().Valid() && v.Type() == ir.Label {
				return false
			}
		}
	}
	return true
}
