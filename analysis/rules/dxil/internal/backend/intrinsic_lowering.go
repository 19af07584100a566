package backend

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var IntrinsicLowering = &analysis.Analyzer{
	ID:       "dxil/intrinsic-lowering",
	Severity: analysis.Error,
	Applies:  verdict.ForDirectX21,
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "DXIL has an operation for an intrinsic, but LLVM 21 lowers this call wrongly.",
		Detail: "LLVM 21 does not split `dx.imad` and `dx.umad` of vectors, and gives `dx.dot2add` a name that the " +
			"validator refuses. It tests a `half` for infinity, NaN, finite and normal with operations that take one only " +
			"from shader model 6.9. This is reported only under `--llvm 21`.",
		Fix: "Safe: multiply and add, or test the bits. Unsafe: compute `dot2add` in `float`, which may round otherwise.",
		Example: `; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.3-library"

define <2 x i32> @scale(<2 x i32> %a, <2 x i32> %b, <2 x i32> %c) {
  %r = call <2 x i32> @llvm.dx.imad.v2i32(<2 x i32> %a, <2 x i32> %b, <2 x i32> %c)
  ret <2 x i32> %r
}
`,
	},
	Function: checkIntrinsicLowering,
}

func checkIntrinsicLowering(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call) {
		name, t := intrinsic.Base(call.CalleeName()), call.Arg(0).Type()
		report := func(reason string) *analysis.Diagnostic {
			return verdict.ReportIn21(pass, call.Span(), "%s is called with %s: %s", name, t, reason)
		}
		const testsHalf = "the back end's operation takes half only from shader model 6.9"
		switch {
		case (name == "llvm.dx.imad" || name == "llvm.dx.umad") && t.IsVector():
			report("the back end does not split it into lanes").Fix("Multiply and add", func(e *fixes.Editor) { multiplyAndAdd(e, call) })
		case name == "llvm.dx.dot2add" && call.NumArgs() == 5:
			report("the back end misnames its operation").
				UnsafeFix("Compute it in float (it may round otherwise)", func(e *fixes.Editor) { dotInFloat(e, call) })
		case name == "llvm.dx.isinf" && t.Scalar() == ir.Half:
			report(testsHalf).Fix("Test it as a float", func(e *fixes.Editor) { testAsFloat(e, call) })
		case name == "llvm.is.fpclass" && t.Scalar() == ir.Half && hasClassOperation(call):
			offerSubstitute(pass, report(testsHalf), call)
		}
	}
}

func hasClassOperation(call ir.Instr) bool {
	mask, _ := call.Arg(1).Uint()
	return mask == classNaN || mask == classNormal || mask == classFinite || mask == classInfinite
}

func multiplyAndAdd(e *fixes.Editor, call ir.Instr) {
	b, t := e.Before(call), call.Type()
	product := b.Emit(fixes.Hint(call.Local().Name(), "product"), t, "mul $T, $V", call.Arg(0), call.Arg(1))
	e.ReplaceInstr(call, b.Emit("sum", t, "add $T, $V", product, call.Arg(2)))
}

// dotInFloat writes dot2add(sum, a.x, a.y, b.x, b.y).
func dotInFloat(e *fixes.Editor, call ir.Instr) {
	b, name := e.Before(call), call.Local().Name()
	widened := func(i int) fixes.Value {
		return b.Emit(fixes.Hint(name, "wide"), ir.Float, "fpext $T to float", call.Arg(i))
	}
	sum := fixes.Of(call.Arg(0))
	for lane := range 2 {
		product := b.Emit(fixes.Hint(name, "product"), ir.Float, "fmul $T, $V", widened(1+lane), widened(3+lane))
		sum = b.Emit(fixes.Hint(name, "sum"), ir.Float, "fadd $T, $V", sum, product)
	}
	e.ReplaceInstr(call, sum)
}

func testAsFloat(e *fixes.Editor, call ir.Instr) {
	b, v := e.Before(call), call.Arg(0)
	wide, name := v.Type().WithScalar(ir.Float), "llvm.dx.isinf.f32"
	if wide.IsVector() {
		name = fmt.Sprintf("llvm.dx.isinf.v%df32", wide.Len())
	}
	e.Declare(name, fmt.Sprintf("declare %s @%s(%s)", call.Type(), name, wide))
	widened := b.Emit(fixes.Hint(v.Name(), "wide"), wide, "fpext $T to $V", v, wide)
	e.ReplaceInstr(call, b.Emit("infinite", call.Type(), "call $V @$V($T)", call.Type(), name, widened))
}
