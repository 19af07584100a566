package object

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/inline"
	"github.com/llegal/llegal/internal/legalize/merge"
	"github.com/llegal/llegal/internal/legalize/retype"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

// The rewrites that the rules on memory share.
var (
	Retyper = retype.NewRewriter(Memory)
	merger  = merge.NewRewriter(Memory)
)

// Memory describes a variable, a member of a constant buffer, or a buffer.
func Memory(pass *analysis.Pass, root ir.Operand) (retype.Variable, bool) {
	if shader.IsGetPointer(root.Def()) {
		return buffer(pass, root.Def())
	}
	o, ok := At(pass, root)
	isConstant := o.Global.IsVariable() && !o.Global.Broken && o.Global.AddrSpace() == addrspace.DXILCBuffer
	count, _ := o.Alloca.Operand(0).Uint()
	if !ok && !isConstant || o.Alloca.NumOperands() > 0 && count != 1 {
		return retype.Variable{}, false
	}
	t, space := o.ValueType(), root.Type().AddrSpace()
	align := address.CertainAlign(pass.Layout, o.Align(), t)
	return retype.Variable{Base: root, Type: t, Align: align, Shared: space != 0, IsRigid: isConstant, NeedsI32: true}, true
}

// buffer leaves out a byte address buffer, which declares no type.
func buffer(pass *analysis.Pass, element ir.Instr) (retype.Variable, bool) {
	const bindingAlign = 4
	handle := element.Arg(0)
	name, params := handle.Type().Name(), handle.Type().Fields()
	if name != "dx.RawBuffer" && name != "dx.TypedBuffer" || len(params) == 0 || params[0] == ir.I8 || !element.Arg(1).Type().IsInt() {
		return retype.Variable{}, false
	}
	align := min(bindingAlign, address.CertainAlign(pass.Layout, 0, params[0]))
	return retype.Variable{Base: handle, Type: ir.ArrayOf(0, params[0]), Align: align, Shared: true, Element: element, IsRigid: true}, true
}

const indicesTitle = "Use indices in place of the pointers"

// OfferPaths offers to make every access through a GEP by a path into the variable's own type.
func OfferPaths(pass *analysis.Pass, d *analysis.Diagnostic, gep ir.Instr) {
	Retyper.OfferBelow(pass, d, "Index the variable by its declared type", gep, gep)
	if len(d.Fixes) == 0 {
		merger.OfferAfter(pass, d, indicesTitle, gep)
	}
}

// OfferIndices offers to replace a phi or a select of pointers, or else to inline a function that is passed it.
func OfferIndices(pass *analysis.Pass, d *analysis.Diagnostic, in ir.Instr) {
	merger.Offer(pass, d, indicesTitle, in)
	for use := range in.Uses() {
		if len(d.Fixes) == 0 && use.User().Op() == ir.Call {
			offerInlining(pass, d, pass.GlobalOf(use.User().Callee()))
		}
	}
}

// OfferToReveal offers the first step towards knowing which variable a pointer leads to.
func OfferToReveal(pass *analysis.Pass, d *analysis.Diagnostic, pointer ir.Operand) {
	switch root := address.Root(pass, pointer); {
	case !root.Type().IsPointer():
	case root.Local().IsParam():
		offerInlining(pass, d, root.Local().Function().Global)
	default:
		merger.Offer(pass, d, indicesTitle, root.Def())
	}
}

// offerInlining leaves alone a function that has no body, or that would stay.
func offerInlining(pass *analysis.Pass, d *analysis.Diagnostic, callee *ir.Global) {
	if callee.IsFunction() && callee.Defined && (inline.IsLocal(callee) || callee.Visibility() == "hidden") {
		inline.Offer(pass, d, callee.Name)
	}
}
