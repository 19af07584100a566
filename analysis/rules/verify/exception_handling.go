package verify

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var exceptionHandling = &analysis.Analyzer{
	ID:       "verify/exception-handling",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A landing pad or a funclet that is out of place.",
		Detail: "A pad is the first instruction after its block's phis, in a function with a `personality`. Unwinding " +
			"leads to a pad, and nothing else leads to a `landingpad`. All landingpads and resumes of a " +
			"function have one type. A funclet is left by the instruction of its own kind, and only a `catchswitch` leads to its `catchpad`.",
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
	lacksPersonality := !f.Broken && !f.Personality().Valid()
	unwoundTo := map[ir.Block]bool{}
	var first ir.Instr // that has an exception as a value
	for in := range pass.Instrs(f, unwindingOps...) {
		if !first.Valid() && exceptionType(in) != nil {
			first = in
		}
		if lacksPersonality && in.Op() != ir.Invoke && (in.Op() != ir.Resume || reading.Modern(pass)) { // LLVM 3.7 resumes without one
			pass.Report(in.Span(), "%s needs a personality function, and %s has none", in.Op(), f).See(f.NameSpan(), "the function's header")
			lacksPersonality = false
		} else {
			worst(checkUnwinding(pass, in, unwoundTo), checkExceptionType(pass, in, first)).report(pass)
		}
	}
}

func exceptionType(in ir.Instr) *ir.Type {
	switch in.Op() {
	case ir.LandingPad:
		return in.Type()
	case ir.Resume:
		return in.Operand(0).Type()
	}
	return nil
}

func checkExceptionType(pass *analysis.Pass, in, first ir.Instr) *fault {
	t, wanted := exceptionType(in), exceptionType(first)
	if !differ(t, wanted) {
		return nil
	}
	return faultf(in.BodySpan(), "this %s has the type %s, but an earlier %s in the function has %s", in.Op(), t, first.Op(), wanted).
		between(t, wanted).see(first.Span(), "the earlier one").since(pass, release.Oldest)
}

func checkUnwinding(pass *analysis.Pass, in ir.Instr, unwoundTo map[ir.Block]bool) *fault {
	if before := in.Prev(); isPad(in.Op()) && before.Valid() && before.Op() != ir.Phi && before.Op() != ir.DebugRecord {
		return faultf(in.Span(), "%s must be the first instruction of its block after the phis", in.Op()).see(before.Span(), "this stands before it")
	}
	if isPad(in.Op()) && in.Block().Index() == 0 {
		return faultf(in.Span(), "%s cannot be in the entry block", in.Op())
	}
	switch in.Op() {
	case ir.Invoke:
		return checkUnwindEdge(in.UnwindLabel(), unwoundTo)
	case ir.LandingPad:
		return worst(checkLandingPad(in), checkClauses(pass, in))
	case ir.CatchPad:
		return worst(checkParentPad(in, ir.CatchSwitch), checkEdgesInto(in))
	case ir.CleanupPad:
		return worst(checkEnclosingPad(pass, in), checkEdgesInto(in))
	case ir.CatchSwitch:
		return worst(checkEnclosingPad(pass, in), checkHandlers(in), checkUnwindEdge(in.UnwindLabel(), unwoundTo), checkEdgesInto(in))
	case ir.CatchRet:
		return checkParentPad(in, ir.CatchPad)
	case ir.CleanupRet:
		return worst(checkParentPad(in, ir.CleanupPad), checkUnwindEdge(in.UnwindLabel(), unwoundTo))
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

func checkClauses(pass *analysis.Pass, pad ir.Instr) *fault {
	for clause := range pad.Operands() {
		switch t, isFilter := clause.Type(), clause.IsFilter(); {
		case !known(t):
		case !clause.IsConstant():
			return faultf(clause.Span(), "the clause of a landingpad must be a constant, but %s is not", clause)
		case t.IsArray() && clause.IsUndefined():
			return faultf(clause.Span(), "a filter must list its constants, so it cannot be %s", clause)
		case !t.IsArray() && !t.IsPointer():
			return faultf(clause.FullSpan(), "a landingpad catches a pointer or filters an array, not %s", t)
		case isFilter != t.IsArray(): // earlier releases go by the type alone
			return faultf(clause.FullSpan(), "a catch takes a pointer and a filter an array, but this clause has %s", t).since(pass, 20)
		}
	}
	return nil
}

// checkEdgesInto checks the edges into the block of a catchpad, a cleanuppad or a catchswitch.
func checkEdgesInto(pad ir.Instr) *fault {
	for use := range pad.Block().Local().Uses() {
		switch from := use.User(); {
		case !from.Op().IsTerminator():
		case pad.Op() == ir.CatchPad && (from != parentPad(pad) || use == from.UnwindLabel()) && parentPad(pad).Op() == ir.CatchSwitch:
			return faultf(use.Span(), "%s is a catchpad, so only the list of handlers of %s may lead to it", use, parentPad(pad)).see(pad.Span(), "the catchpad")
		case pad.Op() != ir.CatchPad && from.Op() != ir.CatchSwitch && use != from.UnwindLabel():
			return faultf(use.Span(), "%s is a %s, so only an unwind edge may lead to it", use, pad.Op()).see(pad.Span(), "the pad")
		}
	}
	return nil
}

func checkHandlers(in ir.Instr) *fault {
	unwind := in.UnwindLabel()
	if first := in.Operand(1); !first.Valid() || first == unwind {
		return faultf(in.BodySpan(), "a catchswitch needs at least one handler")
	}
	for i := 1; i < in.NumOperands() && in.Operand(i) != unwind; i++ {
		if label := in.Operand(i); padOf(label.Block()).Op() != ir.CatchPad {
			return faultf(label.Span(), "%s is a handler, so it must start with a catchpad", label).see(definitionSpan(label.Local()), "the block starts here")
		}
	}
	return nil
}

func checkEnclosingPad(pass *analysis.Pass, in ir.Instr) *fault {
	parent := in.Operand(0)
	if parent.Kind() == ir.NoneLiteral || parent.Kind() == ir.ZeroInitializer || isFuncletPad(parent.Def().Op()) || isObscure(pass, parent) {
		return nil
	}
	return faultf(parent.Span(), "%s must be within none, a catchpad or a cleanuppad, but %s is none of these", in.Op(), parent)
}

func checkParentPad(in ir.Instr, wanted ir.Opcode) *fault {
	parent := in.Operand(0)
	if parent.Def().Op() == wanted || parent.Kind() == ir.LocalRef && !parent.Local().Valid() {
		return nil
	}
	return faultf(parent.Span(), "%s needs a %s, but %s is none", in.Op(), wanted, parent)
}
