package common

import (
	"fmt"
	"math/bits"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/facts/verdict"
)

var WaveSize = &analysis.Analyzer{
	ID:       "dxil/wavesize",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Doc: analysis.Doc{
		Summary: "An entry asks for a wave size that its stage or shader model cannot have.",
		Detail: "`\"hlsl.wavesize\"=\"min,max,preferred\"` is for compute and node entries, and 0 leaves a value unset. One size " +
			"needs shader model 6.6, and a range needs 6.8. Each size must be a power of two from 4 to 128, the maximum must " +
			"not be below the minimum, and the preferred size needs both and must lie between them. In final DXIL the finding is on the node of the " +
			"entry's tag 11, which is for shader models 6.6 and 6.7, or of tag 23, which replaces it.",
		Example: `target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() #0 {
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="48,1,1" "hlsl.wavesize"="48,0,0" }
`,
	},
	Module: checkWavesize,
}

func checkWavesize(pass *analysis.Pass) {
	for _, entry := range shader.Entries.Of(pass) {
		if entry.Record != nil {
			checkRecordedWavesize(pass, entry)
		} else if attr, ok := pass.Attr(entry.Attrs(), `"hlsl.wavesize"`); ok {
			fault := `is not three numbers, as in "32,0,0": the back end cannot read it`
			if sizes, ok := shader.ThreeNumbers(attr.Value()); ok {
				fault = wavesizeFault(sizes, entry.Stage, pass.Target.ShaderModel)
			}
			if fault != "" {
				verdict.IgnoredIn21(pass, pass.Report(entry.HeaderSpan(), "the wave size of %s %s", entry, fault)).See(attr.Span(), "the wave size is set here")
			}
		}
	}
}

func checkRecordedWavesize(pass *analysis.Pass, entry shader.Entry) {
	profile, node := dxilmodule.ProfileOf(pass), entry.Record.WaveSizeNode
	if !profile.Known() || entry.Record.TagsBroken || entry.Record.WaveSize == [3]uint32{} {
		return
	}
	fault := wavesizeFault(entry.Record.WaveSize, entry.Stage, profile.ShaderModel)
	if isRange := len(node.Elements) > 1; fault == "" && isRange != profile.AtLeast(8) {
		fault = fmt.Sprintf("has the wrong tag for shader model %s: the validator requires tag 11 up to 6.7, and tag 23 from 6.8", profile.ShaderModel)
	}
	if fault != "" {
		pass.Report(node.Span, "the wave size of %s %s", entry, fault)
	}
}

func wavesizeFault(sizes [3]uint32, stage string, model target.Version) string {
	least, most, preferred := sizes[0], sizes[1], sizes[2]
	switch {
	case sizes == [3]uint32{}:
		return ""
	case !model.AtLeast(6, 6):
		return fmt.Sprintf("needs shader model 6.6, but the module has %s: the validator refuses it", model)
	case most != 0 && !model.AtLeast(6, 8):
		return fmt.Sprintf("is a range, which needs shader model 6.8, but the module has %s: the validator refuses it", model)
	case stage != "" && stage != "compute" && stage != "node":
		return fmt.Sprintf("is set on a %s entry: the validator allows one on compute and node entries only", stage)
	}
	for _, size := range sizes {
		if size != 0 && (size < 4 || size > 128 || bits.OnesCount32(size) != 1) {
			return fmt.Sprintf("holds %d: the validator allows only powers of two from 4 to 128", size)
		}
	}
	switch {
	case least == 0:
		return "has no minimum: the validator then allows no maximum and no preferred size"
	case most == 0 && preferred != 0:
		return fmt.Sprintf("prefers %d, but is no range: the validator allows a preferred size only with a maximum", preferred)
	case most != 0 && most < least:
		return fmt.Sprintf("has the maximum %d below the minimum %d: the validator refuses it", most, least)
	case preferred != 0 && (preferred < least || preferred > max(least, most)):
		return fmt.Sprintf("prefers %d, which is outside %d to %d: the validator refuses it", preferred, least, max(least, most))
	}
	return ""
}
