package verify

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

var exceptionHandling = &analysis.Analyzer{
	ID:       "verify/exception-handling",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A landing pad or a funclet that is out of place.",
		Detail: "A pad is the first instruction after its block's phis, in a function with a `personality`. Unwinding " +
			"leads to a pad, and nothing else leads to a `landingpad`. A funclet is left by the instruction of its own kind.",
		Example: `declare void @work()

define void @f() {
  invoke void @work() to label %done unwind label %done
done:
  ret void
}
`,
	},
	Function: checkExceptionHandling,
}

func isPad(op ir.Opcode) bool {
	return op == ir.LandingPad || op == ir.CatchPad || op == ir.CleanupPad || op == ir.CatchSwitch
}

var unwindingOps = append(ir.Opcodes(isPad), ir.Invoke, ir.Resume, ir.CatchRet, ir.CleanupRet)

func checkExceptionHandling(pass *analysis.Pass, f *ir.Function) {
	if !slices.ContainsFunc(unwindingOps, f.Has) || !isWhole(f) {
		return
	}
	lacksPersonality := !f.Broken && !f.HeaderSpan().Word("personality").Valid()
	unwoundTo := map[ir.Block]bool{}
	for in := range pass.Instrs(f, unwindingOps...) {
		if lacksPersonality && in.Op() != ir.Invoke && (in.Op() != ir.Resume || isModern(pass)) { // LLVM 3.7 resumes without one
			pass.Report(in.Span(), "%s needs a personality function, and %s has none", in.Op(), f).See(f.NameSpan(), "the function's header")
			lacksPersonality = false
		} else {
			checkUnwinding(in, unwoundTo).report(pass)
		}
	}
}

func checkUnwinding(in ir.Instr, unwoundTo map[ir.Block]bool) *fault {
	if before := in.Prev(); isPad(in.Op()) && before.Valid() && before.Op() != ir.Phi && before.Op() != ir.DebugRecord {
		return faultf(in.Span(), "%s must be the first instruction of its block after the phis", in.Op()).see(before.Span(), "this stands before it")
	}
	if isPad(in.Op()) && in.Block().Index() == 0 {
		return faultf(in.Span(), "%s cannot be in the entry block", in.Op())
	}
	switch in.Op() {
	case ir.Invoke:
		return checkUnwindEdge(in.Operand(in.NumOperands()-1), unwoundTo)
	case ir.LandingPad:
		return checkLandingPad(in)
	case ir.CatchPad:
		return checkParentPad(in, ir.CatchSwitch)
	case ir.CatchRet:
		return checkParentPad(in, ir.CatchPad)
	case ir.CleanupRet:
		return worst(checkParentPad(in, ir.CleanupPad), checkUnwindEdge(in.Operand(1), unwoundTo))
	}
	return nil
}

// checkUnwindEdge checks each block once, and adds it to seen.
func checkUnwindEdge(label ir.Operand, seen map[ir.Block]bool) *fault {
	if !label.Valid() || seen[label.Block()] {
		return nil
	}
	seen[label.Block()] = true
	for in := range label.Block().Instrs() {
		if isPad(in.Op()) {
			return nil // one that is not first has its own message
		}
	}
	return faultf(label.Span(), "%s is unwound to, so it must start with a landingpad or a funclet's pad", label).
		see(definitionSpan(label.Local()), "the block starts here")
}

func checkLandingPad(in ir.Instr) *fault {
	if in.NumOperands() == 0 && !in.Has(ir.Cleanup) {
		return faultf(in.Span(), "a landingpad needs 'cleanup', or a catch or filter clause")
	}
	for use := range in.Block().Local().Uses() {
		if from := use.User(); from.Op().IsTerminator() && (from.Op() != ir.Invoke || use.Index() != from.NumOperands()-1) {
			return faultf(use.Span(), "%s is a landing pad, so only the unwind edge of an invoke may lead to it", use).see(in.Span(), "the landingpad")
		}
	}
	return nil
}

func checkParentPad(in ir.Instr, wanted ir.Opcode) *fault {
	parent := in.Operand(0)
	if parent.Def().Op() == wanted || parent.Kind() == ir.LocalRef && !parent.Local().Valid() {
		return nil
	}
	return faultf(parent.Span(), "%s needs a %s, but %s is none", in.Op(), wanted, parent)
}
