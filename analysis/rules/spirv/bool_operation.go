package spirv

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var boolOperation = &analysis.Analyzer{
	ID:       "spirv/bool-operation",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "An `i1` is used as a number.",
		Detail: "In SPIR-V a boolean is no integer and has no bits. llc rewrites `add`, `sub` and comparisons of `i1`. It " +
			"does not rewrite multiplication, division, shifts, minimum and maximum, conversion from a float, a kernel's " +
			"`switch`, or a `bitcast` of a vector of `i1`.",
		Fix: "Safe: use the logical operation that agrees wherever the original is defined, since dividing by `false` is " +
			"undefined and shifting by `true` is poison. A `switch` or a conversion goes through `i32`. A `bitcast` has " +
			"no fix.",
		Example: kernelTriple + `
define i1 @both(i1 %a, i1 %b) {
  %r = mul i1 %a, %b
  ret i1 %r
}
`,
	},
	Function: checkBoolOperations,
}

func checkBoolOperations(pass *analysis.Pass, f *ir.Function) {
	if f.Has(ir.Switch) && pass.Target.Family == target.Kernel {
		for in := range pass.Instrs(f, ir.Switch) {
			if in.Operand(0).Type() == ir.I1 {
				model.At(in).Report(pass, "switch on the i1 %s: a SPIR-V selector is an integer, so llc aborts", in.Operand(0)).
					Fix("Switch on an i32", func(e *fixes.Editor) { widenSwitch(e, in) })
			}
		}
	}
	for in := range pass.Instrs(f, ir.Mul, ir.UDiv, ir.SDiv, ir.URem, ir.SRem, ir.Shl, ir.LShr, ir.AShr, ir.FPToUI, ir.FPToSI, ir.Call, ir.BitCast) {
		if in.Op() == ir.BitCast {
			checkBoolBitcast(pass, in)
		} else if in.Type().Scalar() == ir.I1 {
			checkBoolResult(pass, in)
		}
	}
}

func checkBoolBitcast(pass *analysis.Pass, cast ir.Instr) {
	from, to := cast.Operand(0).Type(), cast.Type()
	if from != to && (from.Elem() == ir.I1 && from.Len() > 1 || to.Elem() == ir.I1 && to.Len() > 1) {
		model.At(cast).Report(pass, "%s is a bitcast from %s to %s: SPIR-V booleans have no bits, so llc aborts", cast, from, to)
	}
}

// As a signed number, true is -1.
var logicalMinMax = intrinsic.Table[ir.Opcode]{"umin": ir.And, "smax": ir.And, "umax": ir.Or, "smin": ir.Or}

func checkBoolResult(pass *analysis.Pass, in ir.Instr) {
	name, logic, a, b := in.Op().String(), ir.And, in.Operand(0), in.Operand(1)
	switch in.Op() {
	case ir.FPToUI, ir.FPToSI:
		model.At(in).Report(pass, "%s is an %s to %s: SPIR-V converts floats only to integers, so llc aborts", in, name, in.Type()).
			Fix("Convert through i32", func(e *fixes.Editor) {
				wide := in.Type().WithScalar(ir.I32)
				number := e.Before(in).Emit(fixes.Hint(in.Local().Name(), "int"), wide, "$V $T to $V", name, a, wide)
				e.Rewrite(in, in.Type(), "trunc $T to $V", number, in.Type())
			})
		return
	case ir.Call:
		var ok bool
		if name, logic, ok = logicalMinMax.Exact(in.CalleeName()); !ok || in.NumArgs() != 2 {
			return
		}
		a, b = in.Arg(0), in.Arg(1)
	case ir.Shl, ir.LShr, ir.AShr:
		logic = ir.Or
	}
	model.At(in).Report(pass, "%s applies %s to %s: SPIR-V booleans are not integers, so the module is invalid", in, name, in.Type()).
		Fix(fmt.Sprintf("Replace with '%s'", logic), func(e *fixes.Editor) {
			second := fixes.Of(b)
			if in.Op() == ir.URem || in.Op() == ir.SRem {
				if second = fixes.Int(ir.I1, 0); in.Type().IsVector() {
					second = fixes.Const(in.Type(), "zeroinitializer")
				}
			}
			e.Rewrite(in, in.Type(), "$V $T, $V", logic, a, second)
			e.KeepAttachments(in)
		})
}

func widenSwitch(e *fixes.Editor, in ir.Instr) {
	selector := in.Operand(0)
	e.Replace(selector, e.Before(in).Emit(fixes.Hint(selector.Name(), "int"), ir.I32, "zext $T to i32", selector))
	for value := range in.Incoming() {
		n, _ := value.Uint()
		e.Replace(value, fixes.Int(ir.I32, int64(n)))
	}
}
