package final

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

var HandleSource = &analysis.Analyzer{
	ID:       "dxil/handle-source",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "A handle does not come straight from the operation that creates it.",
		Detail: "The validator learns a resource's kind from the instruction that defines its handle, which must be " +
			"`createHandle`, `createHandleForLib` or `annotateHandle`. So a handle cannot be `undef`, a `phi` or a " +
			"`select`, and one from `createHandleFromBinding` or `createHandleFromHeap` must be annotated first. Choose " +
			"between indices instead of between handles.",
		Example: storeExample("1", "undef", "i32 1, i32 2, i32 3, i32 4, i8 15"),
	},
	Function: eachOperation(checkHandleSource),
}

func checkHandleSource(pass *analysis.Pass, _ *dxilmodule.Module, call dxilmodule.Call) {
	if name := call.Operation.Name; name == "AnnotateHandle" || name == "CreateHandleForLib" {
		return
	}
	for i := range call.Operation.Params {
		handle := call.Arg(i + 1)
		if call.Operation.Params[i].Type != dxilmodule.HandleType || isUnknownValue(pass, handle) {
			continue
		}
		if fault := handleSourceFault(handle.Def()); fault != "" {
			pass.Report(call.Span(), "the handle %s of %s %s, so the validator cannot tell its resource", handle, call.Operation.Name, fault).
				See(handle.Def().Span(), "the handle is defined here")
			return
		}
	}
}

// handleSourceFault goes by the callee's name, so that a wrong opcode is reported only once.
func handleSourceFault(def ir.Instr) string {
	switch callee := strings.TrimPrefix(def.CalleeName(), `"`); {
	case callee == "dx.op.createHandle" || callee == "dx.op.annotateHandle":
		return ""
	case callee == "dx.op.createHandleFromBinding" || callee == "dx.op.createHandleFromHeap":
		return "has not been through AnnotateHandle"
	case !strings.HasPrefix(callee, "dx.op.createHandleForLib"):
		return "is not the direct result of CreateHandle, CreateHandleForLib or AnnotateHandle"
	case def.Arg(1).IsConstant():
		return "is made from a constant instead of a resource's variable"
	}
	return ""
}
