package dxil

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/dxilmodule"
)

var opConstant = &analysis.Analyzer{
	ID:       "dxil/op-constant",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "An operation is given a computed value where it needs a literal.",
		Detail: "Drivers read some arguments while they compile: masks, alignments, barrier modes, the kind of a wave " +
			"operation, and the element and column of a signature access. The validator checks most of them; the others " +
			"are as undefined for a driver.",
		Example: pixelExample(`define void @main() {
  %mode = add i32 1, 1
  call void @dx.op.barrier(i32 80, i32 %mode)
  ret void
}

declare void @dx.op.barrier(i32, i32)
`),
	},
	Function: reportOpFault(badConstant),
}

func constantFault(call dxilmodule.Call) string {
	for i := range call.Operation.Params {
		param, arg := &call.Operation.Params[i], call.Arg(i+1)
		if param.Constant && (arg.Local().Valid() || arg.IsUndefined() && arg.Type().IsInt()) {
			return fmt.Sprintf("%s of %s must be a literal, not %s", param.Name, call.Operation.Name, arg)
		}
	}
	return ""
}
