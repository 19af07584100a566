package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/merge"
	"github.com/llegal/llegal/internal/legalize/retype"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

// The rewrites that the rules on logical addressing share.
var (
	retyper = retype.NewRewriter(shaderVariable)
	merger  = merge.NewRewriter(shaderVariable)
)

// shaderVariable describes a global, an alloca or a buffer.
func shaderVariable(pass *analysis.Pass, root ir.Operand) (retype.Variable, bool) {
	const bindingAlign = 4 // the least that Vulkan asks of a buffer's offset
	t, def := rootPointee(pass, root), root.Def()
	if t == nil || hasPaddedLayout(pass, t) {
		return retype.Variable{}, false
	}
	if isResourcePointer(def) {
		align, content := min(bindingAlign, pass.Layout.Align(t)), def.Arg(0).Type().Fields()[0]
		if content.IsPacked() {
			align = 1
		}
		if !content.IsArray() {
			return retype.Variable{Base: root, Type: t, Align: align, Shared: true, IsPart: true}, true
		}
		return retype.Variable{Base: def.Arg(0), Type: content, Align: align, Shared: true, Element: def}, def.Arg(1).Type().IsInt()
	}
	g, space := pass.GlobalOf(root), root.Type().AddrSpace()
	if g == nil {
		return retype.Variable{Base: root, Type: t, Align: address.CertainAlign(pass.Layout, def.Align(), t)}, true
	}
	isShared := space != addrspace.Function && space != addrspace.Private && space != addrspace.Output
	return retype.Variable{Base: root, Type: t, Align: address.CertainAlign(pass.Layout, g.Align(), t), Shared: isShared}, true
}

// offerDeclaredPath offers to make every access through a GEP by a path into the variable's own type.
func offerDeclaredPath(pass *analysis.Pass, d *analysis.Diagnostic, gep ir.Instr) {
	d.See(originOf(pass, gep.Pointer()), "it gets that type here")
	retyper.OfferBelow(pass, d, "Index the variable by its declared type", gep, declarations.Of(pass, gep.Pointer()).firstStray)
	if len(d.Fixes) == 0 {
		merger.OfferAfter(pass, d, mergeTitle, gep)
	}
	verdict.Advise(d, "index the variable from its own type, in one GEP for each access")
}
