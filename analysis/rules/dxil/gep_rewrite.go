package dxil

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/ir"
)

// A gepRewriter restates GEPs as single ones on a flat object. Each link of a chain adds to the index that its base
// computed, so the new text is linear in the old.
type gepRewriter struct {
	pass   *analysis.Pass
	editor *fixes.Editor
	// ragged allows offsets that may end inside an element.
	ragged bool
}

// A chainLink is a GEP, with the address of its base and the variable part of that address in elements and in bytes.
type chainLink struct {
	gep             ir.Instr
	at              flatAddress
	elements, bytes fixes.Value
}

// rewriteTree rewrites the misshapen GEPs among an instruction and those derived from it, and reports whether the
// first was one of them.
func (r gepRewriter) rewriteTree(first ir.Instr) (rewroteFirst bool) {
	pending := []chainLink{{gep: first, at: flatAddressOf(r.pass, first.Pointer())}}
	for len(pending) > 0 {
		link := r.advance(pending[len(pending)-1])
		pending = pending[:len(pending)-1]
		if link.at.flat == nil {
			continue
		}
		if needsSingleGEP(link.gep, link.at.flat) && r.rewrite(link) {
			rewroteFirst = rewroteFirst || link.gep == first
		} else if r.pass.TypedPointers() && link.gep.IndexedType().IsArray() {
			r.editor.EraseIfUnused(link.gep) // it names the type of a row, which is gone
		}
		for derived := range gepsOn(r.pass, link.gep.Uses()) {
			link.gep = derived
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
		return !isElementGEP(gep, flat)
	}
	source := gep.StatedType()
	return isByteGEP(gep) || source.IsArray() && innermost(source) == flat.Elem() && (source != flat || isDerived(gep.Pointer()))
}

// isElementGEP reports whether gep is "array, ptr root, i32 0, i32 index".
func isElementGEP(gep ir.Instr, array *ir.Type) bool {
	return gep.Op() == ir.GetElementPtr && gep.StatedType() == array && gep.NumOperands() == 3 &&
		gep.Operand(1).Type() == ir.I32 && gep.Operand(1).IsZero() && gep.Operand(2).Type() == ir.I32 && !isDerived(gep.Pointer())
}

// advance moves a link's address from its base to its result. The editor drops whatever arithmetic stays unused.
func (r gepRewriter) advance(link chainLink) chainLink {
	var whole, ragged []address.Term
	link.at, whole, ragged = link.at.through(r.pass.Layout, link.gep)
	sums := r.sumsBefore(link.gep)
	link.elements, link.bytes = sums.addTerms(link.elements, whole), sums.addTerms(link.bytes, ragged)
	return link
}

// rewrite restates an instruction, given the link after advance.
func (r gepRewriter) rewrite(link chainLink) bool {
	path, ok := link.at.pathFor(r.pass, link.gep)
	ok = ok && (r.ragged || !link.at.ragged)
	if ok {
		r.editor.Rewrite(link.gep, link.gep.Type(), "getelementptr $F$V", path.flags, r.operands(link, path))
	}
	return ok
}

// rewriteConstant restates a constant GEP, if that can be done.
func (r gepRewriter) rewriteConstant(constant ir.Operand) {
	if at, path, ok := singleGEP(r.pass, constant.Def()); ok {
		r.editor.ReplaceText(constant.Span(), "getelementptr $F($V)", path.flags, r.operands(chainLink{gep: constant.Def(), at: at}, path))
	}
}

func (r gepRewriter) operands(link chainLink, path flatPath) fixes.Text {
	flat, root, sums := link.at.flat, link.at.root, r.sumsBefore(link.gep)
	values := []fixes.Value{fixes.Of(root).As(r.pass.PointerTo(flat, root.Type().AddrSpace())), fixes.Int(ir.I32, 0)}
	sum := link.elements
	if link.at.ragged {
		bytes := sums.addConstant(link.bytes, path.slack)
		sum = sums.add(sum, sums.emit("index", "sdiv $T, $V", bytes, link.at.elementSize(r.pass.Layout)))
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

func (r gepRewriter) sumsBefore(gep ir.Instr) indexBuilder {
	return indexBuilder{r.editor.Before(gep), gep.Local().Name()}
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
