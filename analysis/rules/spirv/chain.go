package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

// This is how llc turns a shader's GEP into an access chain. It reads a GEP of bytes as an offset, and looks for the
// member there. Of any other it drops the first index, and applies the rest to the type that the base really has.

// A chainFault is the way in which a GEP goes wrong, which decides the rule that reports it.
type chainFault uint8

const (
	noFault chainFault = iota
	strayOffset
	otherType
	lostStep
)

type chainVerdict struct {
	effect
	fault chainFault
}

func judgeGEP(pass *analysis.Pass, gep ir.Instr, base *ir.Type) chainVerdict {
	first := gep.Operand(1)
	switch {
	case base == nil || !first.Valid() || gep.Type().IsVector() || address.FoldsAway(gep):
		return chainVerdict{}
	case countsBytes(gep, base):
		_, e := byteTarget(pass, gep, base)
		return chainVerdict{e, strayOffset}
	case base != gep.StatedType() && !chainFits(gep, base):
		return chainVerdict{mistyped(pass, gep), otherType}
	case !dropsStep(gep, base):
		return chainVerdict{}
	case gep.NumOperands() == 2 && inBuffer(gep.Pointer()):
		return chainVerdict{effect{fails: backend.LLC}, lostStep} // the path is empty
	}
	return chainVerdict{effect{wrong: backend.LLC}, lostStep}
}

// withStrayGEPs calls report on the GEPs, constants too, that have a fault of one kind.
func withStrayGEPs(pass *analysis.Pass, f *ir.Function, fault chainFault, report func(where siteOfGEP)) {
	model.WithConstants(pass, f, func(gep ir.Instr) bool {
		e, base := asWritten(pass, gep.Pointer(), func(base *ir.Type) effect { return judgeGEP(pass, gep, base).effect })
		if e.affects() == 0 || judgeGEP(pass, gep, base).fault != fault {
			return false
		}
		if isAllZero(gep) {
			e = e.only(^optimizing(pass, f))
		}
		if !model.Uses(pass, e.affects()) {
			return false
		}
		report(siteOfGEP{e.at(gep), gep, base})
		return true
	}, ir.GetElementPtr)
}

type siteOfGEP struct {
	model.Site
	gep  ir.Instr
	base *ir.Type
}

func mistyped(pass *analysis.Pass, gep ir.Instr) effect {
	g := pass.GlobalOf(uncast(gep.Pointer()))
	if !takesTypeFromUse(g) || gep.StatedType() == ir.I8 || indexedAsDeclared.Of(pass, gep.Holder().Function())[g.Name] && !isAllZero(gep) {
		return effect{fails: backend.LLC}
	}
	if gep.Operand(1).IsZero() {
		return effect{wrong: backend.LLC}
	}
	return effect{fails: backend.LLC23, wrong: backend.LLC22}
}

// takesTypeFromUse reports whether nothing but its uses gives a global a type in llc.
func takesTypeFromUse(g *ir.Global) bool {
	return g.IsVariable() && (g.Initializer().IsUndefined() || !g.Defined && g.AddrSpace() < addrspace.StorageBuffer)
}

// indexedAsDeclared is the globals into whose own type a function has a GEP that lasts. One of bytes counts.
var indexedAsDeclared = &analysis.Fact[map[string]bool]{Compute: func(pass *analysis.Pass, f *ir.Function) map[string]bool {
	names := map[string]bool{}
	model.WithConstants(pass, f, func(gep ir.Instr) bool {
		g := pass.GlobalOf(gep.Pointer())
		if !g.IsVariable() || isAllZero(gep) || model.IsDead(pass, gep.Holder()) {
			return false
		}
		if gep.StatedType() == ir.I8 || gep.StatedType() == g.ValueType && gep.NumOperands() > 2 {
			names[g.Name] = true
		}
		return false
	}, ir.GetElementPtr)
	return names
}}

// withoutEmptyArray is the source type and the indices of a GEP, with [0 x T] taken for a pointer to T.
func withoutEmptyArray(gep ir.Instr) (*ir.Type, []ir.Operand) {
	source, indices := gep.StatedType(), gep.Indices()
	if source.IsArray() && source.Len() == 0 && len(indices) > 1 && indices[0].IsZero() {
		return source.Elem(), indices[1:]
	}
	return source, indices
}

// stepsThroughArray reports whether llc applies a GEP's first index to an array of its source type.
func stepsThroughArray(gep ir.Instr, base *ir.Type) bool {
	source, indices := withoutEmptyArray(gep)
	return base.IsArray() && base.Elem() == source && !indices[0].IsZero()
}

func dropsStep(gep ir.Instr, base *ir.Type) bool {
	if base == gep.StatedType() && base.IsArray() && base.Len() == 0 {
		return false
	}
	_, indices := withoutEmptyArray(gep)
	step, constant := address.Literal(indices[0])
	return (!constant || step != 0) && !stepsThroughArray(gep, base)
}

// chainFits reports whether the indices that llc applies to the pointee lead to the type that the GEP gives.
func chainFits(gep ir.Instr, base *ir.Type) bool {
	if stepsThroughArray(gep, base) {
		return true
	}
	_, indices := withoutEmptyArray(gep)
	t := base
	for _, index := range indices[1:] {
		field, constant := index.Uint()
		if t.IsStruct() && !constant {
			return false
		}
		t = t.Member(field)
	}
	return t != nil && alike(t, gep.IndexedType())
}

// countsBytes reports whether a GEP is over i8, or over the [N x i8] that LLVM 23 writes for an element of N bytes.
func countsBytes(gep ir.Instr, base *ir.Type) bool {
	source, first := gep.StatedType(), gep.Operand(1)
	if !first.Valid() || first.IsZero() {
		return false
	}
	return source == ir.I8 || source.IsArray() && source.Elem() == ir.I8 && source != base && !stepsThroughArray(gep, base)
}

// byteTarget is the member of t that llc takes a GEP of bytes to mean, or nil, and what comes of that.
func byteTarget(pass *analysis.Pass, gep ir.Instr, t *ir.Type) (*ir.Type, effect) {
	offset, ok := address.OffsetOf(pass.Layout, gep)
	if !ok || t == nil {
		return nil, effect{}
	}
	// llc 22 knows no strides, and only by luck gets a valid chain from one.
	e := effect{fails: backend.LLC22.If(gep.StatedType() != ir.I8 && !chainFits(gep, t))}
	if t == ir.I8 {
		return t, effect{fails: e.fails, wrong: backend.LLC}
	}
	if len(offset.Terms) == 0 {
		member, stranded := memberAtOffset(pass.Layout, t, offset.Constant)
		e.fails |= backend.LLC.If(stranded)
		return member, e
	}
	array, _ := address.LeadingMember(t, func(member *ir.Type) bool { return !member.IsStruct() })
	if !array.IsArray() {
		return nil, effect{fails: e.fails | backend.LLC.If(array.Scalar().IsNumber())}
	}
	size, _ := pass.Layout.Size(array.Elem())
	term := offset.Terms[0]
	isWhole := size > 0 && term.Stride*address.BoundsOf(term.Index).Multiple%int64(size) == 0
	e.fails |= backend.LLC22.If(array != t) | backend.LLC23.If(term.Stride > 1 && term.Stride == int64(size) && precedesBase(gep))
	e.wrong = backend.LLC.If(array != t || gep.NumOperands() > 2 || !isWhole && !array.Elem().IsNumber())
	return array.Elem(), e
}

// memberAtOffset is the outermost member of t that starts at an offset. It is nil if that is not known, and stranded
// says that there is certainly none.
func memberAtOffset(layout *ir.Layout, t *ir.Type, offset int64) (member *ir.Type, stranded bool) {
	for rest := uint64(offset); rest != 0; {
		i, within, ok := address.MemberAt(layout, t, rest)
		if !ok {
			size, _ := layout.Size(t)
			return nil, t.IsNumber() || t.IsStruct() && rest >= size
		}
		t, rest = t.Member(i), within
	}
	return t, false
}

// precedesBase reports whether a GEP's index is computed before its base. llc 23 moves a GEP whose stride is one element
// up to its index, and so past that base.
func precedesBase(gep ir.Instr) bool {
	index, base := gep.Operand(1).Def(), uncast(gep.Pointer()).Def()
	if !index.Valid() || index.IsConstant() || !base.Valid() {
		return false
	}
	if base.IsConstant() {
		return !address.FoldsAway(base) && index.Block().Index() == 0
	}
	if base.Op() == ir.GetElementPtr && base.StatedType().Elem() == ir.I8 && base.Operand(1).Def().Valid() {
		base = base.Operand(1).Def() // which may have moved too
	}
	return index.Block() == base.Block() && index.Index() <= base.Index() || index.Block().Index() == 0 && base.Block().Index() != 0
}
