package final

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

var OpConstant = &analysis.Analyzer{
	ID:       "dxil/op-constant",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "An operation is given a computed value where it needs a literal.",
		Detail: "Drivers read some arguments while they compile: masks, alignments, barrier modes, the kind of a wave " +
			"operation, and the element and column of a signature access. Where the validator does not check, as for a " +
			"wave operation, this is only a warning.",
		Example: pixelExample(`define void @main() {
  %mode = add i32 1, 1
  call void @dx.op.barrier(i32 80, i32 %mode)
  ret void
}

declare void @dx.op.barrier(i32, i32)
`),
	},
	Function: checkOpConstant,
}

func checkOpConstant(pass *analysis.Pass, f *ir.Function) {
	reportOpFault(badConstant)(pass, f)
	eachOperation(checkUnvalidatedConstants)(pass, f)
}

func checkUnvalidatedConstants(pass *analysis.Pass, _ *dxilmodule.Module, call dxilmodule.Call) {
	if fault := constantFault(call, func(*dxilmodule.Operation, string) bool { return true }); fault != "" {
		pass.Report(call.Span(), "%s: the validator lets it pass, but a driver may not", fault).As(analysis.Warning)
	}
}

// constantFault names the first of the chosen parameters that needs a literal and has none.
func constantFault(call dxilmodule.Call, chosen func(op *dxilmodule.Operation, param string) bool) string {
	for i := range call.Operation.Params {
		param, arg := &call.Operation.Params[i], call.Arg(i+1)
		if param.Constant && (arg.Local().Valid() || arg.IsUndefined() && arg.Type().IsInt()) && chosen(call.Operation, param.Name) {
			return fmt.Sprintf("%s of %s must be a literal, not %s", param.Name, call.Operation.Name, arg)
		}
	}
	return ""
}

// validatorNeedsLiteral reports whether the validator refuses a computed value for a constant parameter, or crashes on it.
func validatorNeedsLiteral(op *dxilmodule.Operation, param string) bool {
	switch param {
	case "nonUniformIndex", "op", "sop", "perThread", "MetadataIdx":
		return false
	case "alignment":
		return op.Name != "CBufferLoad"
	case "mask":
		return op.Name != "RawBufferLoad" && op.Name != "TextureStoreSample"
	case "component":
		return !strings.HasPrefix(op.Name, "RayQuery_")
	}
	return true
}
