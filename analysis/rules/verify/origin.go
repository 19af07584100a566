package verify

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// intrinsicOf is the intrinsic that an instruction calls, without "llvm." and its suffix, or "".
func intrinsicOf(in ir.Instr) string {
	if known := intrinsic.Resolve(in.CalleeName()); known != nil {
		return known.Name[len("llvm."):]
	}
	return ""
}

// callsIntrinsic reports whether a call's callee is named like an intrinsic, be it known or not.
func callsIntrinsic(in ir.Instr) bool { return strings.HasPrefix(in.CalleeName(), "llvm.") }

// isObscure reports whether an operand names something that is undefined or broken, and so may be anything.
func isObscure(pass *analysis.Pass, v ir.Operand) bool {
	switch v.Kind() {
	case ir.LocalRef:
		local := v.Local()
		return !local.Valid() || local.Instr().Valid() && local.Instr().Broken() || local.Function().Broken
	case ir.GlobalRef:
		g := pass.GlobalOf(v)
		return g == nil || g.Broken
	}
	return false
}

// maxCastChain ends the search in unreachable code, where a value may be computed from itself.
const maxCastChain = 64

// withoutCasts looks through the casts and GEPs that keep a pointer's address.
func withoutCasts(v ir.Operand) ir.Operand { return strip(v, keepsAddress) }

// withoutOffsets looks through inbounds GEPs too.
func withoutOffsets(v ir.Operand) ir.Operand {
	return strip(v, func(def ir.Instr) bool { return keepsAddress(def) || def.Has(ir.InBounds) })
}

func strip(v ir.Operand, passes func(ir.Instr) bool) ir.Operand {
	for i := 0; i < maxCastChain && passes(v.Def()); i++ {
		v = v.Def().Operand(0)
	}
	return v
}

func keepsAddress(def ir.Instr) bool {
	if def.Op() != ir.GetElementPtr {
		return def.Op() == ir.BitCast || def.Op() == ir.AddrSpaceCast
	}
	for i := 1; i < def.NumOperands(); i++ {
		if !def.Operand(i).IsZero() {
			return false
		}
	}
	return true
}

// mayComeFrom reports whether an operand is, or for all we know is, the result of an instruction with an opcode.
func mayComeFrom(pass *analysis.Pass, v ir.Operand, op ir.Opcode) bool {
	return v.Def().Op() == op || isObscure(pass, v)
}

// calledFunction is the header of the function that a call names, or nil.
func calledFunction(pass *analysis.Pass, in ir.Instr) *ir.Global {
	if g := pass.GlobalOf(withoutCasts(in.Callee())); g.IsFunction() && !g.Broken {
		return g
	}
	return nil
}

// argumentHas reports whether an argument has an attribute, at the call or on the callee's parameter.
func argumentHas(pass *analysis.Pass, in ir.Instr, i int, name string) bool {
	if in.Arg(i).Attrs().Has(name) {
		return true
	}
	g := calledFunction(pass, in)
	return g != nil && g.Param(i).Attrs().Has(name)
}

// hasHeader reports whether all of a function's header is known.
func hasHeader(f *ir.Function) bool { return !f.Headless && !f.Broken }

// nextReal is the instruction after in, apart from debug info.
func nextReal(in ir.Instr) ir.Instr {
	for in = in.Next(); in.Op() == ir.DebugRecord || strings.HasPrefix(in.CalleeName(), "llvm.dbg."); {
		in = in.Next()
	}
	return in
}

// onlyPredecessor is the one block that leads to b, by however many edges, or the zero Block.
func onlyPredecessor(b ir.Block) (only ir.Block) {
	for pred := range b.Predecessors() {
		if only.Valid() && pred != only {
			return ir.Block{}
		}
		only = pred
	}
	return only
}
