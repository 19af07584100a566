package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// In a shader a pointer cannot be cast, so each has the one pointee that its variable and GEPs give it. The rules on
// logical addressing compare that with how the pointer is used, and are silent where it is not known.

// A declaration is the pointee of a GEP, or else the root whose pointee is yet to be looked up.
type declaration struct {
	root ir.Operand
	t    *ir.Type
}

func (d declaration) resolve(pass *analysis.Pass) *ir.Type {
	t := d.t
	if d.root.Valid() {
		t = rootPointee(pass, d.root)
	}
	// llc gives the padded arrays of a constant buffer another shape.
	if t.IsAggregate() && model.TraitsOfTypes.Of(pass).Of(t)&model.PaddingType != 0 {
		return nil
	}
	return t
}

var declarations = address.NewFold(
	func(root ir.Operand) declaration { return declaration{root: root} },
	func(pass *analysis.Pass, base declaration, pointer ir.Operand) declaration {
		switch gep := pointer.Def(); {
		case address.FoldsAway(gep):
			return base
		case gep.Type().IsVector():
			return declaration{}
		case gep.StatedType() == ir.I8:
			t, _ := byteTarget(pass.Layout, base.resolve(pass), gep.Operand(1))
			return declaration{t: t}
		default:
			return declaration{t: gep.IndexedType()}
		}
	})

// declaredPointee is what a shader's pointer points to, or nil.
func declaredPointee(pass *analysis.Pass, pointer ir.Operand) *ir.Type {
	return declarations.Of(pass, pointer).resolve(pass)
}

func rootPointee(pass *analysis.Pass, root ir.Operand) *ir.Type {
	if g := pass.GlobalOf(root); g.IsVariable() && !g.Broken {
		return g.ValueType
	}
	def := root.Def()
	if def.Op() == ir.Alloca && !isArrayAlloca(def) && !pass.Faulty(def) {
		return def.StatedType()
	}
	return address.BufferElement(def)
}

func isResourcePointer(call ir.Instr) bool {
	return intrinsic.Is(call.CalleeName(), "llvm.spv.resource.getpointer")
}

func inBuffer(pointer ir.Operand) bool { return pointer.Type().AddrSpace() == addrspace.StorageBuffer }

// originOf is where a pointer gets its pointee.
func originOf(pass *analysis.Pass, pointer ir.Operand) ir.Span {
	if g := pass.GlobalOf(pointer); g != nil {
		return g.NameSpan()
	}
	return pointer.Local().NameSpan()
}

// byteTarget is the member of t that llc takes a byte offset to mean: the outermost that starts there. It is nil if
// that is not known, and stranded says that there is certainly none.
func byteTarget(layout *ir.Layout, t *ir.Type, index ir.Operand) (member *ir.Type, stranded bool) {
	offset, constant := index.Int()
	switch {
	case t == ir.I8 || !index.Valid() || index.IsZero():
		return nil, false
	case !constant && t.IsArray():
		return t.Elem(), false
	case !constant || t.IsNumber():
		return nil, t.IsStruct() || t.Scalar().IsNumber()
	}
	for rest := uint64(offset); rest != 0; {
		if t.IsNumber() {
			return nil, true
		}
		i, within, ok := address.MemberAt(layout, t, rest)
		if !ok {
			return nil, false
		}
		t, rest = t.Member(i), within
	}
	return t, false
}
