package dxil

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/address"
	"github.com/llegal/llegal/ir"
)

const (
	cbufferSpace     = 2
	groupsharedSpace = 3
)

// An object is an alloca or a global variable, other than a cbuffer member or one of LLVM's own.
type object struct {
	alloca ir.Instr
	global *ir.Global
}

func globalObject(g *ir.Global) (object, bool) {
	return object{global: g}, g.IsVariable() && !g.Broken && g.AddrSpace() != cbufferSpace && !g.IsIntrinsic()
}

// objectAt is the object that a pointer names directly.
func objectAt(pass *analysis.Pass, pointer ir.Operand) (object, bool) {
	pointer = folded(pointer)
	if def := pointer.Def(); def.Op() == ir.Alloca {
		return object{alloca: def}, !pass.Faulty(def)
	}
	return globalObject(pass.GlobalOf(pointer))
}

// rootObject is the object that a pointer's GEPs start from. For other roots, see [address.Root].
func rootObject(pass *analysis.Pass, pointer ir.Operand) (object, bool) {
	return objectAt(pass, address.Root(pass, pointer))
}

// folded strips constant GEPs with only zero indices, as LLVM does while parsing.
func folded(pointer ir.Operand) ir.Operand {
	for def := pointer.Def(); def.IsConstant() && def.Op() == ir.GetElementPtr && allZero(def.Indices()); def = pointer.Def() {
		pointer = def.Pointer()
	}
	return pointer
}

func allZero(indices []ir.Operand) bool {
	for _, index := range indices {
		if !index.IsZero() {
			return false
		}
	}
	return true
}

func (o object) valueType() *ir.Type {
	if o.global != nil {
		return o.global.ValueType
	}
	return o.alloca.StatedType()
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
