package backend

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/lowering"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/expand"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var IntrinsicStage = &analysis.Analyzer{
	ID:       "dxil/intrinsic-stage",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL),
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "An `llvm.dx.*` intrinsic is called in a shader stage or a shader model that does not have it.",
		Detail: "Thread and group ids and group barriers need a stage with thread groups: compute, mesh, amplification or node. " +
			"`discard` needs a pixel shader. Derivatives, and sampling that uses them, need a pixel shader, or from shader model " +
			"6.6 thread groups. `dot2add` and `dot4add` need shader model 6.4.\n\n" +
			"The stage is the triple's. In a library it is that of the entry that holds the call, and other functions are checked " +
			"only for the shader model. Only what both the back end and the validator refuse is reported. LLVM 21 refuses thread ids and " +
			"`discard` anywhere in a library.",
		Fix: "Unsafe: write a dot product as plain arithmetic. `dot2add` may round otherwise. `dot4add` is exact but many " +
			"times as long, so raising the shader model is better.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define i32 @blend(i32 %sum, i32 %pixel) {
  %r = call i32 @llvm.dx.dot4add.u8packed(i32 %sum, i32 %pixel, i32 513)
  ret i32 %r
}
`,
	},
	Function: checkIntrinsicStage,
}

// An availability says where an intrinsic may be called.
type availability struct {
	// stages is nil for all of them.
	stages []string
	// derivative adds the stages with thread groups, from shader model 6.6.
	derivative bool
	// minor is the first shader model 6.x that has it.
	minor int
}

var (
	threadGroupStages = []string{"compute", "mesh", "amplification", "node"}
	inThreadGroups    = availability{stages: threadGroupStages}
	withDerivatives   = availability{stages: []string{"pixel"}, derivative: true}

	intrinsicAvailability = intrinsic.Table[availability]{
		"dx.thread.id":                    inThreadGroups,
		"dx.group.id":                     inThreadGroups,
		"dx.flattened.thread.id.in.group": inThreadGroups,
		"dx.group.memory.barrier":         inThreadGroups,
		"dx.discard":                      {stages: []string{"pixel"}},
		"dx.ddx":                          withDerivatives,
		"dx.ddy":                          withDerivatives,
		"dx.resource.sample":              withDerivatives,
		"dx.resource.samplebias":          withDerivatives,
		"dx.dot2add":                      {minor: 4},
		"dx.dot4add":                      {minor: 4},
	}
)

func checkIntrinsicStage(pass *analysis.Pass, f *ir.Function) {
	model := pass.Target.ShaderModel
	for call := range pass.Instrs(f, ir.Call) {
		_, where, limited := intrinsicAvailability.Lookup(call.CalleeName())
		if !limited {
			continue
		}
		name, stage := intrinsic.Base(call.CalleeName()), pass.Target.Stage
		if stage == "library" {
			stage, _ = shader.EntryStage(pass, f.Global)
		}
		const outcome = "the back end cannot lower it"
		switch {
		case !model.AtLeast(6, where.minor) && where.minor > 0:
			offerSoftware(pass, pass.Report(call.Span(), "%s needs shader model 6.%d, but the target is %s: %s", name, where.minor, model, outcome), call)
		case pass.Target.Stage == "library" && where.stages != nil && !strings.Contains(name, "barrier") && !where.derivative &&
			(stage == "" || slices.Contains(where.stages, stage)):
			verdict.ReportIn21(pass, call.Span(), "%s is called in a library: the back end goes by the triple's stage, and not the entry's", name)
		case where.stages == nil || stage == "" || stage == "library" || slices.Contains(where.stages, stage):
		case !where.derivative || !slices.Contains(threadGroupStages, stage):
			stages := where.stages
			if where.derivative && model.AtLeast(6, 6) {
				stages = slices.Concat(stages, threadGroupStages)
			}
			pass.Report(call.Span(), "%s needs the stage %s, but this is %s: %s", name, shader.Alternatives(stages), stage, outcome)
		case !model.AtLeast(6, 6):
			pass.Report(call.Span(), "%s needs derivatives, which the stage %s has from shader model 6.6, but the target is %s: %s", name, stage, model, outcome)
		}
	}
}

// offerSoftware leaves it to the user to prefer an expansion to a later shader model.
func offerSoftware(pass *analysis.Pass, d *analysis.Diagnostic, call ir.Instr) {
	fix, found := expand.Call(call, lowering.Writable(pass))
	if !found {
		return
	}
	if !fix.Unsafe {
		fix.Title, fix.Unsafe = fix.Title+" (many instructions stand for one)", true
	}
	d.Offer(fix)
}
