package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

var branch = &analysis.Analyzer{
	ID:       "verify/branch",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A `ret`, `br`, `switch` or `indirectbr` with the wrong operands.",
		Detail: "`ret` gives the function's result type, and `br` tests an `i1`. The cases of a `switch` are different " +
			"constants of its selector's integer type.",
		Example: "define i32 @answer() {\n  ret i64 42\n}\n",
	},
	Function: eachInstr(checkBranch, ir.Ret, ir.Br, ir.Switch, ir.IndirectBr),
}

func checkBranch(_ *analysis.Pass, in ir.Instr) *fault {
	first := in.Operand(0)
	switch in.Op() {
	case ir.Ret:
		return checkReturn(in)
	case ir.Switch:
		return checkSwitch(in)
	case ir.IndirectBr:
		return need(first.Type().IsPointer(), first, "the address", "a pointer")
	}
	if in.NumOperands() == 1 {
		return nil
	}
	return mustBe(first, ir.I1, "the condition")
}

func checkReturn(in ir.Instr) *fault {
	f, given := in.Function(), ir.Void
	if in.NumOperands() > 0 {
		given = in.Operand(0).Type()
	}
	wanted := f.ValueType.Result()
	if f.Broken || !differ(given, wanted) {
		return nil
	}
	return faultf(in.BodySpan(), "%s returns %s, but this returns %s", f, wanted, given).between(given, wanted).
		see(f.TypeSpan(), "the result type is stated here")
}

func checkSwitch(in ir.Instr) *fault {
	selector := in.Operand(0)
	if !selector.Type().IsInt() {
		return need(false, selector, "the selector", "an integer")
	}
	seen := make(map[int64]ir.Operand, min(in.NumOperands()/2, 8))
	for value := range in.Incoming() {
		if f := mustBe(value, selector.Type(), "a case, like the selector,"); f != nil {
			return f
		} else if kind := value.Kind(); kind != ir.IntLiteral && kind != ir.ZeroInitializer && kind != ir.ConstantExpr {
			return faultf(value.Span(), "a case must be an integer constant, but %s is not", value)
		}
		if n, ok := value.Int(); ok && seen[n].Valid() {
			return faultf(value.Span(), "this switch already has the case %s", value).see(seen[n].Span(), "the first such case")
		} else if ok {
			seen[n] = value
		}
	}
	return nil
}
