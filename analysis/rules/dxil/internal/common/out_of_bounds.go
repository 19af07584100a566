package common

import (
	"fmt"
	"math"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/final"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var OutOfBounds = &analysis.Analyzer{
	ID:       "dxil/out-of-bounds",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Step:     phase.Access,
	Doc: analysis.Doc{
		Summary: "A literal index lies outside its array or constant buffer.",
		Detail: "The result of a GEP whose indices are all literals must lie inside what its base points to. A literal row of " +
			"`cbufferLoadLegacy`, which is 16 bytes, or a literal offset of `cbufferLoad`, must start inside the " +
			"buffer's declared size. " +
			"Index -1 is only a warning, because the validator misses it.\n\n" +
			"The back end restates a chain of GEPs into an array as one, so there only the end of the chain counts. It folds one " +
			"on a global to a constant, which the validator does not check, so that is a warning.",
		Fix: "Unsafe, in the back end's input: index the nearest element instead.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define float @past() {
  %taps = alloca [4 x float], align 4
  %p = getelementptr [4 x float], ptr %taps, i32 0, i32 4
  %x = load float, ptr %p, align 4
  ret float %x
}
`,
	},
	Function: whereLegal(checkOutOfBounds),
}

func checkOutOfBounds(pass *analysis.Pass, f *ir.Function) {
	for gep := range pass.Instrs(f, ir.GetElementPtr) {
		offset, literal := address.ConstantOffset(pass.Layout, gep)
		if !literal || slices.ContainsFunc(gep.Indices(), func(index ir.Operand) bool { return index.Kind() != ir.IntLiteral }) {
			continue
		}
		if pass.Target.Family == target.DXC {
			checkExtent(pass, gep, offset, gep.StatedType(), gep.IndexedType())
		} else {
			checkLoweredExtent(pass, gep, offset)
		}
	}
	final.CheckCBufferBounds(pass, f)
}

// checkExtent gives nil if the part at the offset lies inside the whole.
func checkExtent(pass *analysis.Pass, gep ir.Instr, offset int64, whole, part *ir.Type) *analysis.Diagnostic {
	wholeSize, sized := pass.Layout.Size(whole)
	partSize, alsoSized := pass.Layout.Size(part)
	if !sized || !alsoSized || offset >= 0 && uint64(offset)+partSize <= wholeSize {
		return nil
	}
	d := pass.Report(gep.Span(), "%s is at byte %d of %s, which has %d bytes: DXIL allows no access outside it", gep, offset, whole, wholeSize)
	if offset < 0 && uint64(-offset) <= partSize {
		d.As(analysis.Warning) // its end wraps to 0, so the validator lets it pass, and DXC does emit it
	}
	return d
}

// checkLoweredExtent judges a GEP as the back end leaves it.
func checkLoweredExtent(pass *analysis.Pass, gep ir.Instr, offset int64) {
	place := address.Locate(pass, gep.Pointer())
	o, isVariable := object.At(pass, place.Base)
	if !isVariable {
		if gep.Pointer().Local().IsParam() && !object.IsByteGEP(gep) && gep.Type().AddrSpace() != addrspace.DXILCBuffer {
			checkExtent(pass, gep, offset, gep.StatedType(), gep.IndexedType())
		}
		return
	}
	array := o.ValueType()
	if !array.IsArray() || o.Alloca.NumOperands() > 0 || !endsChain(gep) {
		return
	}
	offset += place.Offset
	element := object.Innermost(array).Scalar()
	if size, _ := pass.Layout.Size(element); size > 0 {
		offset -= (offset%int64(size) + int64(size)) % int64(size) // as the back end rounds it
	}
	d := checkExtent(pass, gep, offset, array, element)
	if d == nil {
		return
	}
	if o.Global != nil {
		d.As(analysis.Warning)
	}
	if o.Global != nil && !gep.Has(ir.InBounds) {
		verdict.FailsIn21(pass, d, "writes a constant that the validator cannot read")
	}
	if object.IsElementGEP(gep, array) && array.Len() > 0 && array.Len() <= math.MaxInt32 {
		nearest := min(max(offset, 0), 1) * int64(array.Len()-1)
		d.UnsafeFix(fmt.Sprintf("Index element %d instead (the address changes)", nearest), func(e *fixes.Editor) {
			e.Replace(gep.Operand(2), fixes.Int(ir.I32, nearest))
		})
	}
}

func endsChain(gep ir.Instr) bool {
	for use := range gep.Uses() {
		if !object.IsGEPBase(use) {
			return true
		}
	}
	return false
}
