package dxil

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

// An object is an alloca or a global variable, other than a cbuffer member or one of LLVM's own.
type object struct {
	alloca ir.Instr
	global *ir.Global
}

func globalObject(g *ir.Global) (object, bool) {
	return object{global: g}, g.IsVariable() && !g.Broken && g.AddrSpace() != addrspace.DXILCBuffer && !g.IsIntrinsic()
}

// onAllocas makes a function rule of a check of objects.
func onAllocas(check func(*analysis.Pass, object)) func(*analysis.Pass, *ir.Function) {
	return func(pass *analysis.Pass, f *ir.Function) {
		for alloca := range pass.Instrs(f, ir.Alloca) {
			check(pass, object{alloca: alloca})
		}
	}
}

// onGlobalObject makes a global rule of a check of objects.
func onGlobalObject(check func(*analysis.Pass, object)) func(*analysis.Pass, *ir.Global) {
	return func(pass *analysis.Pass, g *ir.Global) {
		if o, ok := globalObject(g); ok {
			check(pass, o)
		}
	}
}

// isJudged reports whether the object's type must be legal. In DXC's text, that of a resource's global need not be.
func (o object) isJudged(pass *analysis.Pass) bool {
	return pass.Target.Family == target.DXIL || (o.global == nil || isStaticOrGroupshared(o.global)) && mustBeLegal(pass)
}

// isStaticOrGroupshared reports whether the validator takes a global for a variable of the shader's own.
func isStaticOrGroupshared(g *ir.Global) bool {
	return g.AddrSpace() == addrspace.DXILGroupshared || g.AddrSpace() == 0 && g.Linkage() == "internal"
}

// objectAt is the object that a pointer names directly.
func objectAt(pass *analysis.Pass, pointer ir.Operand) (object, bool) {
	pointer = address.Folded(pointer)
	if def := pointer.Def(); def.Op() == ir.Alloca {
		return object{alloca: def}, !pass.Faulty(def)
	}
	return globalObject(pass.GlobalOf(pointer))
}

// rootObject is the object that a pointer's GEPs start from. For other roots, see [address.Root].
func rootObject(pass *analysis.Pass, pointer ir.Operand) (object, bool) {
	return objectAt(pass, address.Root(pass, pointer))
}

// isDerived reports whether a pointer is a GEP that outlives parsing.
func isDerived(pointer ir.Operand) bool {
	return address.Folded(pointer).Def().Op() == ir.GetElementPtr
}

func (o object) valueType() *ir.Type {
	if o.global != nil {
		return o.global.ValueType
	}
	return o.alloca.StatedType()
}

func (o object) typeSpan() ir.Span {
	if o.global != nil {
		return o.global.TypeSpan()
	}
	return o.alloca.StatedTypeSpan()
}

// initializer is the zero Operand for an alloca or a declaration.
func (o object) initializer() ir.Operand {
	if o.global != nil {
		return o.global.Initializer()
	}
	return ir.Operand{}
}

// align is the alignment as written, or 0.
func (o object) align() uint64 {
	if o.global != nil {
		return o.global.Align()
	}
	return o.alloca.Align()
}

// mentions are the operands that name the object, in metadata too. The module is asked for only if it is a global.
func (o object) mentions(module func() *ir.Module) []ir.Operand {
	if o.global != nil {
		return module().GlobalUses(o.global.Name)
	}
	return slices.Collect(o.alloca.Local().Mentions())
}

// span is where the object is defined, without an initializer, which may be huge.
func (o object) span() ir.Span {
	if o.global != nil {
		return o.global.NameSpan().Through(o.global.TypeSpan())
	}
	return o.alloca.Span()
}

func (o object) String() string {
	if o.global != nil {
		return o.global.String()
	}
	return o.alloca.String()
}
