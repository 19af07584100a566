// Package address answers questions about chains of GEPs: where they start, how many bytes they add, and which member
// they reach.
package address

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// shortChain is the most GEP instructions that are walked for each question. Longer chains get a table.
const shortChain = 8

// A Fold computes a value along the GEPs, instructions and constants alike, that lead from a root to a pointer. Asking
// about every pointer of a function takes linear time. Declare it as a package variable.
type Fold[T any] struct {
	start func(root ir.Operand) T
	step  func(pass *analysis.Pass, base T, gep ir.Operand) T
	table analysis.Fact[map[ir.Instr]T]
}

// NewFold makes a Fold from the value of a root, and the value of a GEP given that of its base. The zero T stands for
// the base of a GEP that is faulty or derived from itself, as it may be in unreachable code.
func NewFold[T any](start func(root ir.Operand) T, step func(pass *analysis.Pass, base T, gep ir.Operand) T) *Fold[T] {
	fold := &Fold[T]{start: start, step: step}
	fold.table.Compute = fold.tabulate
	return fold
}

// Of is the value at a pointer.
func (fold *Fold[T]) Of(pass *analysis.Pass, pointer ir.Operand) T {
	gep := pointer.Def()
	for link, length := gep, 0; isLink(pass, link); link = link.Pointer().Def() {
		length++
		if length > shortChain {
			return fold.step(pass, fold.table.Of(pass, gep.Function())[gep], pointer)
		}
	}
	return fold.walk(pass, pointer)
}

// walk recurses through a short chain, and through constants, whose depth the parser limits.
func (fold *Fold[T]) walk(pass *analysis.Pass, pointer ir.Operand) (unknown T) {
	gep := pointer.Def()
	if gep.Op() != ir.GetElementPtr {
		return fold.start(pointer)
	} else if pass.Faulty(gep) {
		return unknown
	}
	return fold.step(pass, fold.walk(pass, gep.Pointer()), pointer)
}

// tabulate maps each GEP instruction to the value at its base.
func (fold *Fold[T]) tabulate(pass *analysis.Pass, f *ir.Function) map[ir.Instr]T {
	table := map[ir.Instr]T{}
	var pending []ir.Instr
	var unknown T
	for gep := range pass.Instrs(f, ir.GetElementPtr) {
		for ; isLink(pass, gep); gep = gep.Pointer().Def() {
			if _, seen := table[gep]; seen {
				break
			}
			table[gep], pending = unknown, append(pending, gep)
		}
		for ; len(pending) > 0; pending = pending[:len(pending)-1] {
			link := pending[len(pending)-1]
			if base := link.Pointer(); isLink(pass, base.Def()) {
				table[link] = fold.step(pass, table[base.Def()], base)
			} else {
				table[link] = fold.walk(pass, base)
			}
		}
	}
	return table
}

func isLink(pass *analysis.Pass, in ir.Instr) bool {
	return in.Op() == ir.GetElementPtr && !in.IsConstant() && !pass.Faulty(in)
}

var roots = NewFold(
	func(root ir.Operand) ir.Operand { return root },
	func(_ *analysis.Pass, root, _ ir.Operand) ir.Operand { return root },
)

// Root is where following the bases of GEPs ends. It is the zero Operand if they form a cycle or one is faulty.
func Root(pass *analysis.Pass, pointer ir.Operand) ir.Operand { return roots.Of(pass, pointer) }

// A Place is a constant number of bytes from a base.
type Place struct {
	Base   ir.Operand
	Offset int64
	// InBounds reports that every GEP between the two is inbounds.
	InBounds bool
}

var places = NewFold(placeAt, func(pass *analysis.Pass, base Place, pointer ir.Operand) Place {
	gep := pointer.Def()
	offset, ok := ConstantOffset(pass.Layout, gep)
	if !ok || !base.Base.Valid() {
		return placeAt(pointer)
	}
	return Place{base.Base, Wrap(base.Offset+offset, IndexBits(pass.Layout, gep)), base.InBounds && gep.Has(ir.InBounds)}
})

func placeAt(pointer ir.Operand) Place { return Place{Base: pointer, InBounds: true} }

// Locate strips the GEPs with constant indices from a pointer. The base is its root, or a GEP with a variable index.
func Locate(pass *analysis.Pass, pointer ir.Operand) Place { return places.Of(pass, pointer) }

// FoldsAway reports whether in is a constant GEP with only zeros for indices, which LLVM reads as its base.
func FoldsAway(in ir.Instr) bool {
	return in.IsConstant() && in.Op() == ir.GetElementPtr &&
		!slices.ContainsFunc(in.Indices(), func(index ir.Operand) bool { return !index.IsZero() })
}

// Folded strips the GEPs that fold away from a pointer.
func Folded(pointer ir.Operand) ir.Operand {
	for FoldsAway(pointer.Def()) {
		pointer = pointer.Def().Pointer()
	}
	return pointer
}
