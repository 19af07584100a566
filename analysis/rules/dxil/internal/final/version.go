package final

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var Version = &analysis.Analyzer{
	ID:       "dxil/version",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "The shader model, the DXIL version or the validator version is unknown, or they disagree.",
		Detail: "The shader model is 6.0 to 6.10, with a kind that it has: `ps`, `vs`, `gs`, `hs`, `ds` and `cs`, `lib` from " +
			"6.1, and `ms` and `as` from 6.5. Shader model 6.Y needs DXIL 1.Y. The validator version is 1.0 to 1.10; 0.0 " +
			"marks a module that is not to be validated.",
		Fix: "Safe: write the DXIL version of the shader model. If the node is shared, as it often is with `!dx.valver`, a " +
			"new one is added.",
		Example: strings.Replace(pixelExample(emptyMain), "i32 6, i32 0", "i32 6, i32 2", 1),
	},
	Module: inFinalModule(checkVersion),
}

func checkVersion(r *shader.NodeReporter, module *dxilmodule.Module) {
	model, dxil := module.ShaderModel, module.DXIL
	if fault := shaderModelNameFault(module); model.Span.Valid() && fault != "" {
		r.Once(model.Span, fault)
	} else if needed := (target.Version{Major: 1, Minor: model.Minor}); model.Span.Valid() && dxil.Span.Valid() && dxil.Version != needed && r.Claim(dxil.Span) {
		r.Report(dxil.Span, "shader model %s needs DXIL %s, not %s: the validator refuses the module", model.Version, needed, dxil.Version).
			See(model.Span, "the shader model is here").
			Fix("Set the DXIL version to "+needed.String(), func(e *fixes.Editor) {
				replaceInNode(e, dxil.Node, dxil.At(0).Span.Through(dxil.At(1).Span), fmt.Sprintf("i32 1, i32 %d", needed.Minor))
			})
	}
	if v := module.Validator; v.Span.Valid() && (v.Major != 1 || v.Minor > dxilmodule.HighestMinor) {
		r.Once(v.Span, fmt.Sprintf("there is no validator %s: the versions are 1.0 to 1.%d", v.Version, dxilmodule.HighestMinor))
	}
}

func shaderModelNameFault(module *dxilmodule.Module) string {
	switch model := module.ShaderModel.Version; {
	case module.Stage == dxilmodule.UnknownStage:
		return fmt.Sprintf("the shader model has the unknown kind %s: the kinds are ps, vs, gs, hs, ds, cs, lib, ms and as",
			printable.Short(ir.Quote(module.StageName), maxQuoted))
	case model.Major != 6 || model.Minor > dxilmodule.HighestMinor:
		return fmt.Sprintf("DXIL has no shader model %s: the models are 6.0 to 6.%d", model, dxilmodule.HighestMinor)
	case module.Stage == dxilmodule.Library && model.Minor < 1, module.Stage.In(dxilmodule.Mesh, dxilmodule.Amplification) && model.Minor < 5:
		return fmt.Sprintf("shader model %s has no %s stage: the validator refuses the module", model, module.Stage)
	}
	return ""
}
