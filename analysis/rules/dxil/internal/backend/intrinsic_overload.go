package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var IntrinsicOverload = &analysis.Analyzer{
	ID:       "dxil/intrinsic-overload",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL),
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "An intrinsic is called with a type for which DXIL has no operation.",
		Detail: "Each DXIL operation exists for a few types only, and the back end stops with \"Invalid overload type\" for others. " +
			"Trigonometry, exponentials, roots and rounding take `half` or `float`; `fma` takes only `double`; integer operations " +
			"take `i16`, `i32` or `i64`. For a vector the lane type counts. `is.fpclass` can test any type for negative zero, and " +
			"`half` or `float` for NaN, infinity, finite and normal.",
		Fix: "Safe: write an integer operation or a test of classes as plain instructions. Unsafe: compute a function of " +
			"`double` in `float`, which loses precision and range.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define double @root(double %x) {
  %r = call double @llvm.sqrt.f64(double %x)
  ret double %r
}
`,
	},
	Function: checkIntrinsicOverload,
}

// The masks of llvm.is.fpclass that the back end handles.
const (
	classNaN          = 3
	classNegativeZero = 32
	classNormal       = 264
	classFinite       = 504
	classInfinite     = 516
)

func checkIntrinsicOverload(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call) {
		name, types, _ := loweredIntrinsics.Lookup(call.CalleeName())
		if name == "is.fpclass" {
			switch mask, literal := call.Arg(1).Uint(); {
			case !literal || mask == classNegativeZero:
			case mask == classNaN || mask == classNormal || mask == classFinite || mask == classInfinite:
				types = halfOrFloat
			default:
				d := pass.Report(call.Span(), "DXIL has no test for the classes %d of llvm.is.fpclass: the back end lowers only NaN (%d), "+
					"negative zero (%d), normal (%d), finite (%d) and infinite (%d)",
					mask, classNaN, classNegativeZero, classNormal, classFinite, classInfinite)
				offerSubstitute(d, call)
			}
		}
		if t := call.Arg(0).Type(); name == "dx.fdot" && (t.Len() < 2 || t.Len() > 4) && !pass.Target.ShaderModel.AtLeast(6, 9) {
			offerSubstitute(pass.Report(call.Span(), "llvm.dx.fdot is called with %s, but DXIL has the operation for 2 to 4 lanes only: "+
				"the back end cannot lower it", t), call)
		} else if !types.allows(t) {
			d := pass.Report(call.Span(), "%s is called with %s, but DXIL has the operation for %s only: the back end cannot lower it",
				intrinsic.Base(call.CalleeName()), t, types)
			offerSubstitute(d, call)
		}
	}
}
