package backend

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var SwitchDefault = &analysis.Analyzer{
	ID:       "dxil/switch-default",
	Severity: analysis.Warning,
	Applies:  target.In(target.DXIL),
	Step:     phase.Scalar,
	Doc: analysis.Doc{
		Summary: "The default block of a `switch` ends in `unreachable`.",
		Detail: "LLVM's optimizer writes this for a switch whose cases cover every possible value, but the validator refuses " +
			"`unreachable`. The back end sends the default to another block, and so also skips whatever the default block did first. " +
			"That is by the source of releases after 21, which were not run. LLVM 21 does not, so there it is an error.",
		Fix: "Safe: make the first case that goes on the default, and delete the old block if nothing else reaches it. If " +
			"that block holds more than `unreachable`, return from it.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define i32 @weight(i32 %side) {
entry:
  switch i32 %side, label %never [
    i32 0, label %left
    i32 1, label %right
  ]

left:
  ret i32 3

right:
  ret i32 5

never:
  unreachable
}
`,
	},
	Function: checkSwitchDefault,
}

type defaultBlockKey struct{ block ir.Block }

func checkSwitchDefault(pass *analysis.Pass, f *ir.Function) {
	if !f.Has(ir.Unreachable) {
		return
	}
	for in := range pass.Instrs(f, ir.Switch) {
		dead := in.Operand(1).Block()
		if in.NumOperands() < 4 && !verdict.DirectX21(pass.Target).Some || dead.Last().Op() != ir.Unreachable {
			continue
		}
		d := pass.Report(in.Span(), "the default of this switch, %s, ends in unreachable, which DXIL does not have: the back end must redirect it", dead).
			See(dead.Last().Span(), "the default ends here")
		verdict.FailsIn21(pass, d, "keeps it, and the validator refuses it")
		if holdsOnlyTerminator(dead) && firstLiveCase(in).Valid() {
			d.Offer(fixes.Fix{Title: "Make a case the default", Key: defaultBlockKey{dead}, Apply: func(e *fixes.Editor) { retireDefault(pass, e, dead) }})
		} else {
			shader.OfferReturn(d, dead.Last())
		}
	}
}

func holdsOnlyTerminator(b ir.Block) bool {
	for in := range b.Instrs() {
		if in.Op() != ir.DebugRecord {
			return in == b.Last()
		}
	}
	return false
}

// firstLiveCase is the value of the first case that does not itself end in unreachable.
func firstLiveCase(in ir.Instr) ir.Operand {
	for value, label := range in.Incoming() {
		if label.Block().Valid() && label.Block().Last().Op() != ir.Unreachable {
			return value
		}
	}
	return ir.Operand{}
}

// retireDefault rewrites all the switches that share a default block, so that the block can go with them.
func retireDefault(pass *analysis.Pass, e *fixes.Editor, dead ir.Block) {
	reached := dead.Function().Headless
	for use := range dead.Local().Uses() {
		in := use.User()
		if in.Op() == ir.Switch && use.Index() == 1 && !pass.Faulty(in) && firstLiveCase(in).Valid() {
			promoteCase(e, in, firstLiveCase(in))
		} else {
			reached = true
		}
	}
	if !reached && !isAddressTaken(e.Module(), dead) {
		e.EraseBlock(dead)
	}
}

// isAddressTaken reports whether a blockaddress names b.
func isAddressTaken(m *ir.Module, b ir.Block) bool {
	return slices.ContainsFunc(m.GlobalUses(b.Function().Name), func(function ir.Operand) bool {
		label := function.User().Operand(1)
		return label.Kind() == ir.BlockName && label.Name() == b.Local().Name()
	})
}

// promoteCase turns a case into the default. Its block keeps as many edges as it had, so its phis stay right.
func promoteCase(e *fixes.Editor, in ir.Instr, value ir.Operand) {
	label := in.Operand(value.Index() + 1)
	if in.NumOperands() == 4 {
		e.Rewrite(in, ir.Void, "br label $V", label)
	} else {
		e.Replace(in.Operand(1), fixes.Of(label))
		e.Delete(value.FullSpan().Through(label.Span()))
	}
	e.DropAttachments(in, func(kind string) bool { return kind == "prof" }) // it has a weight for each edge
}
