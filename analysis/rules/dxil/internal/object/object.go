package object

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

// A Variable is an alloca or a global variable, other than a cbuffer member or one of LLVM's own.
type Variable struct {
	Alloca ir.Instr
	Global *ir.Global
}

// OfGlobal is the object that a global is, if it is one.
func OfGlobal(g *ir.Global) (Variable, bool) {
	return Variable{Global: g}, g.IsVariable() && !g.Broken && g.AddrSpace() != addrspace.DXILCBuffer && !g.IsIntrinsic()
}

// OnAllocas makes a function rule of a check of objects.
func OnAllocas(check func(*analysis.Pass, Variable)) func(*analysis.Pass, *ir.Function) {
	return func(pass *analysis.Pass, f *ir.Function) { checkAllocas(pass, f, check) }
}

// checkAllocas is not part of the closure, where its loop would allocate.
func checkAllocas(pass *analysis.Pass, f *ir.Function, check func(*analysis.Pass, Variable)) {
	for alloca := range pass.Instrs(f, ir.Alloca) {
		check(pass, Variable{Alloca: alloca})
	}
}

// OnGlobal makes a global rule of a check of objects.
func OnGlobal(check func(*analysis.Pass, Variable)) func(*analysis.Pass, *ir.Global) {
	return func(pass *analysis.Pass, g *ir.Global) {
		if o, ok := OfGlobal(g); ok {
			check(pass, o)
		}
	}
}

// IsJudged reports whether the object's type must be legal. In DXC's text, that of a resource's global need not be.
func (o Variable) IsJudged(pass *analysis.Pass) bool {
	return pass.Target.Family == target.DXIL || (o.Global == nil || IsStaticOrGroupshared(o.Global)) && shader.MustBeLegal(pass)
}

// IsStaticOrGroupshared reports whether the validator takes a global for a variable of the shader's own.
func IsStaticOrGroupshared(g *ir.Global) bool {
	return g.AddrSpace() == addrspace.DXILGroupshared || g.AddrSpace() == 0 && g.Linkage() == "internal"
}

// At is the object that a pointer names directly.
func At(pass *analysis.Pass, pointer ir.Operand) (Variable, bool) {
	pointer = address.Folded(pointer)
	if def := pointer.Def(); def.Op() == ir.Alloca {
		return Variable{Alloca: def}, !pass.Faulty(def)
	}
	return OfGlobal(pass.GlobalOf(pointer))
}

// AtRoot is the object that a pointer's GEPs start from. For other roots, see [address.Root].
func AtRoot(pass *analysis.Pass, pointer ir.Operand) (Variable, bool) {
	return At(pass, address.Root(pass, pointer))
}

// IsDerived reports whether a pointer is a GEP that outlives parsing.
func IsDerived(pointer ir.Operand) bool {
	return address.Folded(pointer).Def().Op() == ir.GetElementPtr
}

func (o Variable) ValueType() *ir.Type {
	if o.Global != nil {
		return o.Global.ValueType
	}
	return o.Alloca.StatedType()
}

func (o Variable) TypeSpan() ir.Span {
	if o.Global != nil {
		return o.Global.TypeSpan()
	}
	return o.Alloca.StatedTypeSpan()
}

// Initializer is the zero Operand for an alloca or a declaration.
func (o Variable) Initializer() ir.Operand {
	if o.Global != nil {
		return o.Global.Initializer()
	}
	return ir.Operand{}
}

// Align is the alignment as written, or 0.
func (o Variable) Align() uint64 {
	if o.Global != nil {
		return o.Global.Align()
	}
	return o.Alloca.Align()
}

// Mentions are the operands that name the object, in metadata too. The module is asked for only if it is a global.
func (o Variable) Mentions(module func() *ir.Module) []ir.Operand {
	if o.Global != nil {
		return module().GlobalUses(o.Global.Name)
	}
	return slices.Collect(o.Alloca.Local().Mentions())
}

// Span is where the object is defined, without an initializer, which may be huge.
func (o Variable) Span() ir.Span {
	if o.Global != nil {
		return o.Global.NameSpan().Through(o.Global.TypeSpan())
	}
	return o.Alloca.Span()
}

func (o Variable) String() string {
	if o.Global != nil {
		return o.Global.String()
	}
	return o.Alloca.String()
}
