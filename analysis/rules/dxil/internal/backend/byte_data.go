package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var ByteData = &analysis.Analyzer{
	ID:       "dxil/byte-data",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL),
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "A variable that holds `i8` is loaded or stored.",
		Detail: "DXIL has no 8-bit memory. The back end widens an `alloca` of one `i8`, but not an array, a field or a " +
			"global, and the validator refuses a pointer to them (`Types.I8`). The first access in each function is reported.",
		Fix: "Safe: keep each byte in an `i32`, under the conditions of `dxil/struct-member`. That takes four times the " +
			"room. Bytes with no initial value that are all accessed as one wider type are declared with that type instead.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

@primes = internal constant [4 x i8] c"\02\03\05\07"

define i32 @prime(i32 %i) {
  %p = getelementptr inbounds [4 x i8], ptr @primes, i32 0, i32 %i
  %byte = load i8, ptr %p
  %x = zext i8 %byte to i32
  ret i32 %x
}
`,
	},
	Function: checkByteData,
}

func checkByteData(pass *analysis.Pass, f *ir.Function) {
	var reported map[object.Variable]bool
	for access := range pass.Instrs(f, ir.Load, ir.Store, ir.AtomicRMW, ir.CmpXchg) {
		o, ok := object.AtRoot(pass, access.Pointer())
		if !ok || !reachesBytes(access, o) || reported[o] {
			continue
		}
		if reported == nil {
			reported = map[object.Variable]bool{}
		}
		reported[o] = true
		d := pass.Report(access.Span(), "%s of %s, which is %s: DXIL has no 8-bit memory, and the back end does not widen it",
			access.Op(), o, o.ValueType()).
			See(o.Span(), "%s is defined here", o)
		if array := asAccessed(pass, o, access.AccessType()); array != nil {
			d.Offer(fixes.Fix{Title: "Declare it as " + array.String(), Key: o, Apply: func(e *fixes.Editor) { e.ReplaceText(o.TypeSpan(), "$V", array) }})
		} else {
			object.OfferSplit(pass, d, o)
		}
	}
}

func reachesBytes(access ir.Instr, o object.Variable) bool {
	t := o.ValueType()
	if object.Innermost(t).IsStruct() {
		return access.AccessType() == ir.I8 && t.Find(func(part *ir.Type) bool { return part == ir.I8 }) != nil
	}
	return object.Innermost(t) == ir.I8 && (t.IsArray() || o.Global != nil)
}

// asAccessed is the array of t that has the same bytes as a variable, if every access is of a t.
func asAccessed(pass *analysis.Pass, o object.Variable, t *ir.Type) *ir.Type {
	size, _ := pass.Layout.Size(o.ValueType())
	cell, _ := pass.Layout.Size(t)
	initial := o.Initializer()
	isBlank := o.Global == nil || initial.IsUndefined() || initial.Kind() == ir.ZeroInitializer
	if !t.IsNumber() || cell < 2 || uint64(t.Bits()) != 8*cell || size%cell != 0 || !isBlank || pass.TypedPointers() {
		return nil
	}
	if object.SplitOf(pass, o).Accessed != t {
		return nil
	}
	return ir.ArrayOf(size/cell, t)
}
