package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/lowering"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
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
			"`half` or `float` for NaN, infinity, finite and normal.\n\n" +
			"LLVM 21 also fails on `powi` of a vector and a scalar, on `uadd.with.overflow`, `dx.imad` and `dx.umad` of vectors, on `dx.fdot` of more than four lanes, and below shader " +
			"model 6.9 on those tests of a `half`.",
		Fix: "Safe: write an integer operation, a test of classes or the rounding of a `double` as plain instructions. " +
			"Unsafe: compute another function of `double` in `float`, which loses precision and range; write out a dot product; " +
			"or use `fmuladd` for `fma`.",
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
		name, types, lowered := lowering.Intrinsics.Lookup(call.CalleeName())
		t := call.Arg(0).Type()
		if !lowered || isRecent(call) && verdict.DirectX21(pass.Target).All || name == "dx.normalize" && !t.IsVector() {
			continue
		}
		if name == "is.fpclass" {
			switch mask, literal := call.Arg(1).Uint(); {
			case literal && mask == classNegativeZero && t.Scalar() == ir.Half && shader.MinimumPrecision.Of(pass):
				offerSubstitute(pass, pass.Report(call.Span(), "llvm.is.fpclass tests %s for negative zero, which the back end does on its "+
					"bits: the validator refuses that without the module flag dx.nativelowprec", t), call)
				continue
			case !literal || mask == classNegativeZero:
				continue
			case mask == classNaN || mask == classNormal || mask == classFinite || mask == classInfinite:
				types = lowering.HalfOrFloat
			default:
				d := pass.Report(call.Span(), "DXIL has no test for the classes %d of llvm.is.fpclass: the back end lowers only NaN (%d), "+
					"negative zero (%d), normal (%d), finite (%d) and infinite (%d)",
					mask, classNaN, classNegativeZero, classNormal, classFinite, classInfinite)
				offerSubstitute(pass, d, call)
				continue
			}
		}
		const message = "%s is called with %s, but DXIL has the operation %s"
		if base := intrinsic.Base(call.CalleeName()); !types.Allows(t) {
			offerSubstitute(pass, pass.Report(call.Span(), message, base, t, "for "+types.String()+" only: the back end cannot lower it"), call)
		} else if limit := limitIn21(pass, name, call); limit != "" {
			offerSubstitute(pass, verdict.ReportIn21(pass, call.Span(), message, base, t, limit), call)
		}
	}
}

// limitIn21 says what DXIL has, where later releases make up the difference.
func limitIn21(pass *analysis.Pass, name string, call ir.Instr) string {
	switch t := call.Arg(0).Type(); {
	case name == "dx.fdot" && t.IsVector() && (t.Len() < 2 || t.Len() > 4):
		return "for 2, 3 or 4 lanes only"
	case (name == "dx.imad" || name == "dx.umad" || name == "uadd.with.overflow") && t.IsVector():
		return "for scalars only"
	case name == "powi" && t.IsVector() && !call.Arg(1).Type().IsVector():
		return "only with an exponent for each lane"
	case (name == "is.fpclass" || name == "dx.isinf") && t.Scalar() == ir.Half && !pass.Target.ShaderModel.AtLeast(6, 9):
		return "for half only from shader model 6.9"
	}
	return ""
}
