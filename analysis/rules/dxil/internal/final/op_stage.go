package final

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
)

var OpStage = &analysis.Analyzer{
	ID:       "dxil/op-stage",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "An operation is used in a stage that does not have it.",
		Detail: "In a library, the stage is that of the entry that holds the call; a patch-constant function counts as " +
			"`hull`, and any other function as `library`. `createHandle` is for shaders only, and `createHandleForLib` " +
			"for libraries only.",
		Example: pixelExample(`define void @main() {
  %x = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  ret void
}

declare i32 @dx.op.threadId.i32(i32, i32)
`),
	},
	Function: reportOpFault(badStage),
}

func stageFault(op *dxilmodule.Operation, profile dxilmodule.Profile, stage dxilmodule.Stage) string {
	switch {
	case !profile.Known():
	case op.Name == "CreateHandle" && profile.IsLibrary():
		return "a library cannot use CreateHandle, because its resources are bound later: use CreateHandleForLib"
	case op.Name == "CreateHandleForLib" && !profile.IsLibrary():
		return fmt.Sprintf("CreateHandleForLib is for libraries, but the module's stage is %s: the validator refuses the call", stage)
	case op.Stages != nil && stage != dxilmodule.UnknownStage && !stage.In(op.Stages...):
		return fmt.Sprintf("the %s stage has no %s, which is for %s: the validator refuses the call", stage, op.Name, dxilmodule.ListStages(op.Stages))
	}
	return ""
}
