package final

import (
	"fmt"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
)

var OpShaderModel = &analysis.Analyzer{
	ID:       "dxil/op-shader-model",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "An operation needs another shader model than the module has.",
		Detail: "Each operation came with some shader model. Besides, `createHandle` is gone from 6.6; 64-bit atomics, and " +
			"derivatives in compute, mesh and amplification shaders, need 6.6; and 64-bit raw buffer accesses need 6.3.",
		Example: pixelExample(`define void @main() {
  %d = call i32 @dx.op.dot4AddPacked.i32(i32 164, i32 0, i32 1, i32 2)
  ret void
}

declare i32 @dx.op.dot4AddPacked.i32(i32, i32, i32, i32)
`),
	},
	Function: reportOpFault(badShaderModel),
}

func shaderModelFault(o dxilmodule.Overload, module *dxilmodule.Module, profile dxilmodule.Profile, stage dxilmodule.Stage) string {
	minor, what := o.ShaderModel.Minor, o.Name
	is64Bit := slices.Equal(o.Suffixes, []string{"i64"}) || slices.Equal(o.Suffixes, []string{"f64"})
	switch {
	case !profile.Known():
		return ""
	case o.Name == "CreateHandle" && profile.AtLeast(6):
		return fmt.Sprintf("CreateHandle ends with shader model 6.5, and the module is %s: use CreateHandleFromBinding and AnnotateHandle", profile.ShaderModel)
	case is64Bit && (o.Name == "AtomicBinOp" || o.Name == "AtomicCompareExchange"):
		minor, what = 6, "a 64-bit "+what
	case is64Bit && (o.Name == "RawBufferLoad" || o.Name == "RawBufferStore"):
		minor, what = 3, "a 64-bit "+what
	case o.Gradient && stage.In(dxilmodule.Compute, dxilmodule.Mesh, dxilmodule.Amplification) && minor < 6:
		if profile.IsLibrary() && !module.Validator.AtLeast(1, 8) { // older validators do not check a library's entries for this
			break
		}
		minor, what = 6, fmt.Sprintf("%s takes derivatives, which in the %s stage", what, stage)
	}
	if profile.AtLeast(minor) {
		return ""
	}
	return fmt.Sprintf("%s needs shader model 6.%d, but the module is %s: the validator refuses the call", what, minor, profile.ShaderModel)
}
