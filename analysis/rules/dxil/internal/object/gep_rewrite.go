package object

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/ir"
)

// A GEPRewriter restates GEPs as single ones on a flat object. Each link of a chain adds to the index that its base
// computed, so the new text is linear in the old.
type GEPRewriter struct {
	Pass   *analysis.Pass
	Editor *fixes.Editor
	// Ragged allows offsets that may end inside an element, or overrun an inner array.
	Ragged bool
}

// A ChainLink is a GEP, with the address of its base and the variable part of that address in elements and in bytes.
type ChainLink struct {
	GEP             ir.Instr
	At              FlatAddress
	elements, bytes fixes.Value
}

// RewriteTree rewrites the misshapen GEPs among an instruction and those derived from it, and reports whether the
// first was one of them.
func (r GEPRewriter) RewriteTree(first ir.Instr) (rewroteFirst bool) {
	pending := []ChainLink{{GEP: first, At: FlatAddressOf(r.Pass, first.Pointer())}}
	for len(pending) > 0 {
		link := r.Advance(pending[len(pending)-1])
		pending = pending[:len(pending)-1]
		if link.At.Flat == nil {
			continue
		}
		if needsSingleGEP(link.GEP, link.At.Flat) && r.Rewrite(link) {
			rewroteFirst = rewroteFirst || link.GEP == first
		} else if r.Pass.TypedPointers() && link.GEP.IndexedType().IsArray() {
			r.Editor.EraseIfUnused(link.GEP) // it names the type of a row, which is gone
		}
		for derived := range GEPsOn(r.Pass, link.GEP.Uses()) {
			link.GEP = derived
			pending = append(pending, link)
		}
	}
	return rewroteFirst
}

// needsSingleGEP reports whether a GEP, rooted at an object of a flat type, is worth restating.
func needsSingleGEP(gep ir.Instr, flat *ir.Type) bool {
	if gep.Pointer().Kind() == ir.ConstantExpr { // even one that folds away may spell a type that is gone
		return true
	} else if flat.Elem().IsNumber() {
		return !IsElementGEP(gep, flat)
	}
	source := gep.StatedType()
	return IsByteGEP(gep) || source.IsArray() && Innermost(source) == flat.Elem() && (source != flat || IsDerived(gep.Pointer()))
}

// IsElementGEP reports whether gep is "array, ptr root, i32 0, i32 index".
func IsElementGEP(gep ir.Instr, array *ir.Type) bool {
	return gep.Op() == ir.GetElementPtr && gep.StatedType() == array && gep.NumOperands() == 3 &&
		gep.Operand(1).Type() == ir.I32 && gep.Operand(1).IsZero() && gep.Operand(2).Type() == ir.I32 && !IsDerived(gep.Pointer())
}

// Advance moves a link's address from its base to its result. The editor drops whatever arithmetic stays unused.
func (r GEPRewriter) Advance(link ChainLink) ChainLink {
	var whole, ragged []address.Term
	link.At, whole, ragged = link.At.Through(r.Pass.Layout, link.GEP)
	sums := r.sumsBefore(link.GEP)
	link.elements, link.bytes = sums.addTerms(link.elements, whole), sums.addTerms(link.bytes, ragged)
	return link
}

// Rewrite restates an instruction, given the link after advance.
func (r GEPRewriter) Rewrite(link ChainLink) bool {
	path, ok := link.At.PathFor(r.Pass, link.GEP)
	ok = ok && (r.Ragged || !link.At.MayEndInside(r.Pass.Layout) && !path.MayOverrun)
	if ok {
		r.Editor.Rewrite(link.GEP, link.GEP.Type(), "getelementptr $F$V", path.flags, r.operands(link, path))
	}
	return ok
}

// RewriteConstant restates a constant GEP, if that can be done.
func (r GEPRewriter) RewriteConstant(constant ir.Operand) {
	if at, path, ok := SingleGEP(r.Pass, constant.Def()); ok {
		r.Editor.ReplaceText(constant.Span(), "getelementptr $F($V)", path.flags, r.operands(ChainLink{GEP: constant.Def(), At: at}, path))
	}
}

func (r GEPRewriter) operands(link ChainLink, path FlatPath) fixes.Text {
	flat, root, sums := link.At.Flat, link.At.root, r.sumsBefore(link.GEP)
	values := []fixes.Value{fixes.Of(root).As(r.Pass.PointerTo(flat, root.Type().AddrSpace())), fixes.Int(ir.I32, 0)}
	sum := link.elements
	if link.At.Ragged {
		bytes := sums.addConstant(link.bytes, path.slack)
		sum = sums.add(sum, sums.emit("index", "sdiv $T, $V", bytes, link.At.ElementSize(r.Pass.Layout)))
	}
	for _, index := range path.indices {
		values = append(values, sums.addConstant(sums.addTerms(sum, index.terms), index.constant))
		sum = fixes.Value{}
	}
	return fixes.Format("$V, $V", flat, fixes.List(values...))
}

// An indexBuilder writes wrapping i32 arithmetic, named after the GEP that it is for. The zero Value is an empty sum.
type indexBuilder struct {
	fixes.Builder
	name string
}

func (r GEPRewriter) sumsBefore(gep ir.Instr) indexBuilder {
	return indexBuilder{r.Editor.Before(gep), gep.Local().Name()}
}

func (b indexBuilder) emit(role, template string, args ...any) fixes.Value {
	return b.Emit(fixes.Hint(b.name, role), ir.I32, template, args...)
}

func (b indexBuilder) add(sum, v fixes.Value) fixes.Value {
	if !sum.Valid() {
		return v
	}
	return b.emit("index", "add $T, $V", sum, v)
}

func (b indexBuilder) addConstant(sum fixes.Value, n int64) fixes.Value {
	n = address.Wrap(n, 32)
	if n == 0 && sum.Valid() {
		return sum
	}
	return b.add(sum, fixes.Int(ir.I32, n))
}

func (b indexBuilder) addTerms(sum fixes.Value, terms []address.Term) fixes.Value {
	for _, term := range terms {
		v := b.toI32(term.Index)
		if stride := address.Wrap(term.Stride, 32); stride != 1 {
			v = b.emit("scaled", "mul $T, $V", v, stride)
		}
		sum = b.add(sum, v)
	}
	return sum
}

func (b indexBuilder) toI32(index ir.Operand) fixes.Value {
	switch def := index.Def(); {
	case index.Type() == ir.I32:
		return fixes.Of(index)
	case index.Type().Bits() < 32:
		return b.emit("sext", "sext $T to i32", index)
	case (def.Op() == ir.SExt || def.Op() == ir.ZExt) && def.Operand(0).Type() == ir.I32:
		return fixes.Of(def.Operand(0))
	}
	return b.emit("trunc", "trunc $T to i32", index)
}
