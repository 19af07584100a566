package spirv

import (
	"cmp"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// In a shader a pointer cannot be cast, so each has the one pointee that its variable and GEPs give it. The rules on
// logical addressing compare that with how the pointer is used, and are silent where it is not known.

// A pointee is that of a GEP, or else the root whose pointee is yet to be looked up.
type pointee struct {
	root ir.Operand
	t    *ir.Type
}

func (p pointee) resolve(pass *analysis.Pass) *ir.Type {
	t := p.t
	if p.root.Valid() {
		t = rootPointee(pass, uncast(p.root))
	}
	if hasPaddedLayout(pass, t) {
		return nil
	}
	return t
}

// uncast strips an addrspacecast, which llc folds into its users.
func uncast(pointer ir.Operand) ir.Operand {
	if cast := pointer.Def(); cast.Op() == ir.AddrSpaceCast {
		return cast.Operand(0)
	}
	return pointer
}

// hasPaddedLayout reports whether t has the padded arrays of a constant buffer, to which llc gives another shape.
func hasPaddedLayout(pass *analysis.Pass, t *ir.Type) bool {
	return t.IsAggregate() && model.TraitsOfTypes.Of(pass).Of(t)&model.PaddingType != 0
}

// A declaration is what llc knows of a pointer.
type declaration struct {
	written pointee
	// optimized is the pointee once -O2 has deleted the GEPs that have only zeros for indices.
	optimized pointee
	// firstStray is the first GEP instruction on the way that does not simply index its base's pointee.
	firstStray ir.Instr
}

var declarations = address.NewFold(
	func(root ir.Operand) declaration {
		return declaration{written: pointee{root: root}, optimized: pointee{root: root}}
	},
	func(pass *analysis.Pass, base declaration, pointer ir.Operand) declaration {
		gep := pointer.Def()
		if address.FoldsAway(gep) {
			return base
		}
		if gep.Type().IsVector() {
			return declaration{}
		}
		from := base.written.resolve(pass)
		d := declaration{pointee{t: pointeeAfter(pass, gep, from)}, base.optimized, base.firstStray}
		if !isAllZero(gep) {
			d.optimized = pointee{t: pointeeAfter(pass, gep, base.optimized.resolve(pass))}
		}
		if !d.firstStray.Valid() && !gep.IsConstant() && judgeGEP(pass, gep, from).affects() != 0 {
			d.firstStray = gep
		}
		return d
	})

func pointeeAfter(pass *analysis.Pass, gep ir.Instr, base *ir.Type) *ir.Type {
	if !countsBytes(gep, base) {
		return gep.IndexedType()
	}
	t, _ := byteTarget(pass, gep, base)
	return t
}

func isAllZero(gep ir.Instr) bool {
	for i := 1; i < gep.NumOperands(); i++ {
		if !gep.Operand(i).IsZero() {
			return false
		}
	}
	return gep.Op() == ir.GetElementPtr
}

// declaredPointee is what a shader's pointer points to, or nil.
func declaredPointee(pass *analysis.Pass, pointer ir.Operand) *ir.Type {
	return declarations.Of(pass, pointer).written.resolve(pass)
}

// optimizing is the toolchains whose passes over IR change a function.
func optimizing(pass *analysis.Pass, f *ir.Function) backend.Set {
	_, spared := pass.Attr(f.Attrs(), "optnone")
	return backend.O2.If(!spared && !f.Headless)
}

// An effect is what the toolchains do with one use of a pointer.
type effect struct{ fails, wrong backend.Set }

func (e effect) affects() backend.Set { return e.fails | e.wrong }

func (e effect) only(tools backend.Set) effect { return effect{e.fails & tools, e.wrong & tools} }

func (e effect) at(in ir.Instr) model.Site {
	return model.At(in).WrongIn(e.wrong &^ e.fails).FailsIn(e.fails)
}

// asWritten judges a use by the pointee that the text gives its pointer. It spares the toolchains for which deleting an
// all-zero GEP mends it; where that breaks a use instead, the finding is spirv/zero-gep's.
func asWritten(pass *analysis.Pass, pointer ir.Operand, judge func(pointee *ir.Type) effect) (effect, *ir.Type) {
	d := declarations.Of(pass, pointer)
	t := d.written.resolve(pass)
	e := judge(t)
	if e.affects() == 0 && t != nil || d.optimized == d.written {
		return e, t
	}
	optimizers := optimizing(pass, pointer.User().Holder().Function())
	later := judge(d.optimized.resolve(pass)).only(optimizers)
	e = e.only(^optimizers)
	return effect{e.fails | later.fails, e.wrong | later.wrong}, cmp.Or(t, d.optimized.resolve(pass))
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
