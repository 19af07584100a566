package verify

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

var funclet = &analysis.Analyzer{
	ID:       "verify/funclet",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "Funclets that do not nest, or whose unwind edges disagree.",
		Detail: "An unwind edge may leave any number of pads, and enters one that is directly within the pad where it ends " +
			"up. All edges that leave one pad lead to the same place, which for a `catchpad` is where its `catchswitch` " +
			"unwinds to, and pads cannot unwind to each other in a circle. An Objective-C intrinsic in a funclet needs a " +
			"`\"funclet\"` bundle.",
		Example: `declare i32 @__CxxFrameHandler3(...)

define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
again:
  %pad = cleanuppad within none []
  cleanupret from %pad unwind label %again
}
`,
	},
	Function: checkFunclets,
}

func isFuncletPad(op ir.Opcode) bool { return op == ir.CatchPad || op == ir.CleanupPad }

// parentPad is the pad that one is within, or the zero Instr for none.
func parentPad(pad ir.Instr) ir.Instr { return pad.Operand(0).Def() }

// padOf is the first instruction of a block after its phis.
func padOf(b ir.Block) ir.Instr {
	in := b.First()
	for in.Op() == ir.Phi || in.Op() == ir.DebugRecord {
		in = in.Next()
	}
	return in
}

// maxPadDepth bounds each walk through the pads around one. Deeper funclets are not checked.
const maxPadDepth = 256

// An unwindEdge leaves a pad, or none, for another, or for the caller. The zero Instr stands for none and the caller.
type unwindEdge struct{ by, from, to ir.Instr }

func checkFunclets(pass *analysis.Pass, f *ir.Function) {
	if !f.Has(ir.CleanupPad) && !f.Has(ir.CatchSwitch) || !isWhole(f) || !padsNest(pass, f) {
		return
	}
	exits := map[ir.Instr]unwindEdge{} // the first edge that leaves each pad
	sound := true
	for in := range f.Instrs(ir.Invoke, ir.CleanupRet, ir.CatchSwitch) {
		edge := unwindEdge{in, in, padOf(in.UnwindLabel().Block())}
		if in.Op() == ir.CleanupRet {
			edge.from = parentPad(in)
		} else if in.Op() == ir.Invoke {
			b, _ := in.Bundle("funclet")
			edge.from = b.Operand(0).Def()
		}
		if edge.to.Op() == ir.LandingPad || in.Op() == ir.Invoke && callsIntrinsic(in) {
			continue
		}
		found := checkEntry(edge)
		if found == nil {
			found = checkExits(edge, exits)
		}
		found.report(pass)
		sound = sound && found == nil
	}
	if sound {
		checkUnwindCircles(pass, f, exits)
	}
	checkCallsInFunclets(pass, f)
}

// padsNest reports whether the pads form a tree, with no error so far that could mislead about it.
func padsNest(pass *analysis.Pass, f *ir.Function) bool {
	for in := range f.Instrs(unwindingOps...) {
		if pass.Faulty(in) || in.Op() != ir.LandingPad && in.Operand(0).Kind() == ir.LocalRef && isObscure(pass, in.Operand(0)) {
			return false
		} else if b, has := in.Bundle("funclet"); has && !isFuncletPad(b.Operand(0).Def().Op()) {
			return false
		}
	}
	for pad := range f.Instrs(ir.CatchPad, ir.CleanupPad, ir.CatchSwitch) {
		depth := 0
		for around := parentPad(pad); around.Valid(); around = parentPad(around) {
			depth++
			if around == pad {
				pass.Report(pad.Span(), "%s is nested within itself", pad)
			}
			if around == pad || depth > maxPadDepth {
				return false
			}
		}
	}
	return true
}

func checkEntry(edge unwindEdge) *fault {
	if !edge.to.Valid() {
		return nil
	}
	label, home := edge.by.UnwindLabel(), parentPad(edge.to)
	if edge.by.Op() == ir.CleanupRet && edge.from == home {
		return faultf(label.Span(), "cleanupret must leave %s, but %s is within it", edge.from, edge.to)
	}
	for pad := edge.from; pad != home; pad = parentPad(pad) {
		if pad == edge.to {
			return faultf(label.Span(), "%s cannot handle what is thrown within it", pad).see(pad.Span(), "the pad")
		} else if !pad.Valid() {
			return faultf(label.Span(), "this edge enters both %s and %s, which is around it, but it can enter only one pad", edge.to, home).
				see(edge.to.Span(), "the inner pad")
		}
	}
	return nil
}

// checkExits records an edge for each pad that it leaves, up to a catchswitch, whose own edge stands for it from there.
func checkExits(edge unwindEdge, exits map[ir.Instr]unwindEdge) *fault {
	pad, home := edge.from, parentPad(edge.to)
	if edge.by.Op() == ir.CatchSwitch {
		exits[pad], pad = edge, parentPad(pad)
		if !edge.to.Valid() {
			return nil // that is also how a catchswitch says that it never unwinds
		}
	}
	for ; pad.Valid() && pad != home; pad = parentPad(pad) {
		if pad.Op() == ir.CatchSwitch {
			if padOf(pad.UnwindLabel().Block()) == edge.to {
				return nil
			}
			return faultf(edge.by.Span(), "this leaves a catch of %s, so it must unwind to where that does", pad).see(pad.Span(), "the catchswitch")
		}
		first, taken := exits[pad]
		if !taken {
			exits[pad] = edge
		} else if first.to != edge.to {
			return faultf(edge.by.Span(), "this leaves %s for another place than an earlier edge does", pad).see(first.by.Span(), "the earlier edge")
		}
	}
	return nil
}

func checkUnwindCircles(pass *analysis.Pass, f *ir.Function, exits map[ir.Instr]unwindEdge) {
	reachedFrom := map[ir.Instr]ir.Instr{}
	for start := range f.Instrs(ir.CleanupPad, ir.CatchSwitch) {
		pad := start
		for ; pad.Valid() && !reachedFrom[pad].Valid(); pad = exits[pad].to {
			reachedFrom[pad] = start
		}
		if pad.Valid() && reachedFrom[pad] == start {
			pass.Report(exits[pad].by.Span(), "%s unwinds to %s, which in the end unwinds to it again", pad, exits[pad].to)
		}
	}
}

var funcletPersonalities = []string{
	"__CxxFrameHandler3", "__C_specific_handler", "_except_handler3", "_except_handler4", "ProcessCLRException", "__gxx_wasm_personality_v0",
}

// checkCallsInFunclets finds the intrinsics that become calls, which would be dropped from a funclet that they do not name.
func checkCallsInFunclets(pass *analysis.Pass, f *ir.Function) {
	if !slices.Contains(funcletPersonalities, withoutCasts(f.Personality()).GlobalName()) {
		return
	}
	var pending []ir.Block
	for pad := range f.Instrs(ir.CatchPad, ir.CleanupPad) {
		pending = append(pending, pad.Block())
	}
	seen := map[ir.Block]bool{}
	for ; len(pending) > 0; pending = pending[1:] {
		b := pending[0]
		for in := range b.Instrs() {
			checkRuntimeCall(pass, in).report(pass)
		}
		if last := b.Last(); last.Op() == ir.CatchRet && !parentPad(parentPad(parentPad(last))).Valid() {
			continue // it returns to the function's own code
		}
		for next := range b.Successors() {
			if !seen[next] && !isPad(padOf(next).Op()) {
				seen[next] = true
				pending = append(pending, next)
			}
		}
	}
}

func checkRuntimeCall(pass *analysis.Pass, in ir.Instr) *fault {
	name, isObjC := strings.CutPrefix(intrinsicOf(in), "objc.")
	if !isObjC || strings.Contains(name, "arc.") || name == "claimAutoreleasedReturnValue" || pass.Faulty(in) {
		return nil
	} else if _, has := in.Bundle("funclet"); has {
		return nil
	}
	return faultf(in.BodySpan(), "%s is called in a funclet, so it needs a \"funclet\" bundle with its pad", in.Callee()).since(pass, 17)
}
