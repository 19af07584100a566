package final

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
)

var OpCode = &analysis.Analyzer{
	ID:       "dxil/op-code",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "The opcode of a `dx.op` call names no operation.",
		Detail: "The first argument of a `dx.op.*` function says which operation it is, and must be a literal that DXIL " +
			"defines and has not reserved. A call with this fault gets no other finding about operations.",
		Example: pixelExample(`define void @main() {
  %y = call float @dx.op.unary.f32(i32 9000, float 1.0)
  ret void
}

declare float @dx.op.unary.f32(i32, float)
`),
	},
	Function: reportOpFault(badOpCode),
}

func opCodeFault(call dxilmodule.Call) string {
	_, literal := call.Arg(0).Uint()
	switch {
	case !literal:
		return fmt.Sprintf("the first argument of %s must be a literal opcode: the validator refuses the call", call.Callee())
	case call.Operation == nil:
		return fmt.Sprintf("%s is not the opcode of any DXIL operation: the validator refuses the call", call.Arg(0))
	case call.Operation.Reserved:
		return fmt.Sprintf("opcode %s is reserved: the validator refuses the call", call.Arg(0))
	}
	return ""
}
