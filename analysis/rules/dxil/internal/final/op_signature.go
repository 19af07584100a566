package final

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var OpSignature = &analysis.Analyzer{
	ID:       "dxil/op-signature",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "The callee of a `dx.op` call is not the function of its opcode.",
		Detail: "Each operation has one function name and one list of types. Operations with the same types may still have " +
			"different functions: `Countbits` is `dx.op.unaryBits`, not `dx.op.unary`.",
		Fix: "Unsafe: if the types fit one overload of the opcode, call that function and declare it. The mistake may be " +
			"in the opcode instead.",
		Example: pixelExample(`define void @main() {
  %n = call i32 @dx.op.unary.i32(i32 31, i32 7)
  ret void
}

declare i32 @dx.op.unary.i32(i32, i32)
`),
	},
	Function: inFinalFunction(checkOpSignature),
}

func checkOpSignature(pass *analysis.Pass, f *ir.Function) {
	for _, call := range opCalls.Of(pass, f) {
		if call.fault != badSignature {
			continue
		}
		callee := pass.GlobalOf(call.Callee())
		d := pass.Report(call.Span(), "%s", call.message).See(callee.NameSpan(), "the callee is declared here")
		name, found := fittingCallee(call.Operation, callee.ValueType)
		if right := pass.Global(name); found && (right == nil || right.ValueType == callee.ValueType) {
			d.UnsafeFix("Call @"+name+", trusting the opcode over the name", func(e *fixes.Editor) {
				callInstead(e, call.Call, callee, name)
			})
		}
	}
}

func wrongCallee(op *dxilmodule.Operation, callee *ir.Global) string {
	return fmt.Sprintf("opcode %d is %s, whose function is @%s%s, not %s: the validator refuses the call",
		op.Code, op.Name, op.Function, strings.Repeat(".*", len(op.Overloads)), callee)
}

func typeFault(o dxilmodule.Overload, t *ir.Type) string {
	params := t.Fields()
	switch {
	case len(params) != len(o.Params)+1 || t.IsVariadic():
		return fmt.Sprintf("%s takes %d arguments after its opcode, but the callee is a %s", o.Name, len(o.Params), t)
	case params[0] != ir.I32:
		return fmt.Sprintf("the opcode of %s must be an i32, not %s", o.Name, params[0])
	case !o.Accepts(o.Result, t.Result()):
		return fmt.Sprintf("this overload of %s gives %s, but the callee returns %s", o.Name, o.Spell(o.Result), t.Result())
	}
	for i, param := range o.Params {
		if !o.Accepts(param.Type, params[i+1]) {
			return fmt.Sprintf("%s of this overload of %s is %s, but the callee takes %s", param.Name, o.Name, o.Spell(param.Type), params[i+1])
		}
	}
	return ""
}

// fittingCallee names the one function of an operation that has a type.
func fittingCallee(op *dxilmodule.Operation, t *ir.Type) (name string, found bool) {
	if len(op.Overloads) != 1 {
		return op.Function, len(op.Overloads) == 0 && typeFault(dxilmodule.Overload{Operation: op}, t) == ""
	}
	fitting := 0
	for _, suffix := range op.Overloads[0] {
		overload := dxilmodule.Overload{Operation: op, Suffixes: []string{suffix}}
		if overload.Spell("$0") != "" && typeFault(overload, t) == "" {
			name, fitting = overload.Callee(), fitting+1
		}
	}
	return name, fitting == 1
}

func callInstead(e *fixes.Editor, call dxilmodule.Call, old *ir.Global, name string) {
	params := make([]string, len(old.ValueType.Fields()))
	for i, param := range old.ValueType.Fields() {
		params[i] = param.String()
	}
	e.Declare(name, strings.TrimSpace(fmt.Sprintf("declare %s @%s(%s) nounwind %s",
		old.ValueType.Result(), name, strings.Join(params, ", "), call.Operation.Attribute)))
	e.ReplaceText(call.Callee().Span(), "@$V", name)
	if len(e.Module().GlobalUses(old.Name)) == 1 {
		e.DeleteGlobal(old)
	}
}
