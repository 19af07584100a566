package final

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var ResourceCoordinates = &analysis.Analyzer{
	ID:       "dxil/resource-coordinates",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "An access has more or fewer coordinates than its resource.",
		Detail: "Operations have a slot for every coordinate that any kind of resource has, and the unused ones must be " +
			"`undef`. A structured buffer takes an index and a byte offset, and any other buffer only the first. A sample " +
			"takes one coordinate for each axis, and one more for an array. Buffers and UAVs have no mip level, and a " +
			"load from a multisampled texture needs a sample index.",
		Fix:     "Safe: surplus coordinates, which the operation never reads, become `undef`.",
		Example: sampleExample("float 0.5, float 0.5, float 0.0, float undef, i32 0, i32 0, i32 undef"),
	},
	Function: eachOperation(checkResourceCoordinates),
}

func checkResourceCoordinates(pass *analysis.Pass, module *dxilmodule.Module, call dxilmodule.Call) {
	handle, use := suitableResource(module, call)
	if use == nil {
		return
	}
	axes, coordinates := textureAxes(handle.Kind)
	switch name := call.Operation.Name; {
	case use.family == bufferUse && handle.Kind == dxilmodule.StructuredBuffer:
		requireArgument(pass, call, handle.Shape, "byte offset", call.Arg(3))
	case use.family == bufferUse:
		forbidArgument(pass, call, handle.Shape, "second coordinate", call.Arg(3))
	case use.family == sampleUse || use.family == gatherUse:
		checkArgumentCount(pass, call, handle.Shape, "coordinate", argumentRun(call, "coord"), coordinates)
	case use.family == levelOfDetailUse:
		checkArgumentCount(pass, call, handle.Shape, "coordinate", argumentRun(call, "coord"), axes)
	case name == "TextureLoad" && handle.Kind.IsMultisampled():
		requireArgument(pass, call, handle.Shape, "sample index", call.Arg(2))
	case name == "TextureLoad" && handle.Class == dxilmodule.UAV, name == "GetDimensions" && handle.Kind.IsBuffer():
		forbidArgument(pass, call, handle.Shape, "mip level", call.Arg(2))
	}
}

func requireArgument(pass *analysis.Pass, call dxilmodule.Call, shape dxilmodule.Shape, what string, arg ir.Operand) {
	if arg.IsUndefined() {
		pass.Report(call.Span(), "%s of a %s needs a %s, which is undef: the validator refuses the call", call.Operation.Name, shape, what)
	}
}

func forbidArgument(pass *analysis.Pass, call dxilmodule.Call, shape dxilmodule.Shape, what string, arg ir.Operand) {
	if !arg.IsUndefined() {
		pass.Report(call.Span(), "%s of a %s has no %s, so the validator needs undef instead of %s", call.Operation.Name, shape, what, arg).
			Fix("Replace the "+what+" with undef", makeUndef(arg))
	}
}
