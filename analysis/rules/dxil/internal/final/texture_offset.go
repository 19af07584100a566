package final

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/legalize/phase"
)

var TextureOffset = &analysis.Analyzer{
	ID:       "dxil/texture-offset",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "A texel offset is missing, surplus or out of range.",
		Detail: "A sample, gather or load has either no offsets, or one for each axis of its texture; the rest must be " +
			"`undef`. Cubes and UAVs have none. Before shader model 6.7, the offset of a sample or load must be a literal " +
			"from -8 to 7.",
		Fix:     "Safe: surplus offsets, which the operation never reads, become `undef`.",
		Example: sampleExample("float 0.5, float 0.5, float undef, float undef, i32 1, i32 1, i32 0"),
	},
	Function: eachOperation(checkTextureOffset),
}

func checkTextureOffset(pass *analysis.Pass, module *dxilmodule.Module, call dxilmodule.Call) {
	handle, use := suitableResource(module, call)
	if use == nil || use.family != sampleUse && use.family != gatherUse && call.Operation.Name != "TextureLoad" {
		return
	}
	offsets := argumentRun(call, "offset")
	axes, _ := textureAxes(handle.Kind)
	if handle.Class == dxilmodule.UAV || handle.Kind == dxilmodule.TextureCube || handle.Kind == dxilmodule.TextureCubeArray {
		axes = 0
	}
	given := axes
	if offsets[0].IsUndefined() { // then there are none, and the validator ignores the other axes
		given = 0
	}
	ignored := axes
	if axes == 0 && use.family == sampleUse { // it also lets the first offset of a cube pass
		ignored = 1
	}
	clear(offsets[given:ignored])
	profile := dxilmodule.ProfileOf(pass)
	if !checkArgumentCount(pass, call, handle.Shape, "offset", offsets, given) || use.family == gatherUse || !profile.Known() || profile.AtLeast(7) {
		return
	}
	for _, offset := range offsets[:given] {
		if n, literal := offset.Int(); !literal || n < -8 || n > 7 {
			pass.Report(call.Span(), "the offset %s of %s must be a literal from -8 to 7 before shader model 6.7", offset, call.Operation.Name)
			return
		}
	}
}
