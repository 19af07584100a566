package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var ValidatorVersion = &analysis.Analyzer{
	ID:       "dxil/validator-version",
	Severity: analysis.Error,
	Applies:  func(t target.Target) bool { return t.Family == target.DXIL && t.Stage != "" && t.Stage != "library" },
	Step:     phase.Bookkeeping,
	Doc: analysis.Doc{
		Summary: "A shader has no `!dx.valver`, or one that does not fit the container.",
		Detail: "The back end writes the pipeline state in the form of validator 1.8. A module with no `!dx.valver` is " +
			"validated as 1.0, so the two do not match. Under `--llvm 21` a stated version other than 1.8 and 1.9 is " +
			"reported too, except for 0.0, which turns validation off. A library, or a module with no entry, is not judged.",
		Fix: "Safe: state validator 1.8, as clang does.",
		Example: `target triple = "dxil-pc-shadermodel6.0-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  ret void
}
`,
	},
	Module: checkValidatorVersion,
}

const validatorNode = "!{i32 1, i32 8}"

func checkValidatorVersion(pass *analysis.Pass) {
	if stated := pass.NamedMetadata("dx.valver"); len(stated) > 0 {
		checkStatedValidator(pass, stated[0])
		return
	}
	entries := shader.Entries.Of(pass)
	if len(entries) == 0 || pass.Partial() {
		return
	}
	pass.Report(entries[0].NameSpan(), "the module of the entry %s has no !dx.valver: the validator takes it for version 1.0, "+
		"and refuses the container that the back end writes", entries[0]).
		Fix("Add !dx.valver", func(e *fixes.Editor) { e.Declare("dx.valver", "!dx.valver = !{"+e.AddMetadata(validatorNode)+"}") })
}

func checkStatedValidator(pass *analysis.Pass, named ir.NamedMetadata) {
	reference := named.Decode().At(0)
	node := pass.Deref(reference)
	major, isMajor := node.At(0).Value.Uint()
	minor, isMinor := node.At(1).Value.Uint()
	if !isMajor || !isMinor || major == 0 && minor == 0 || major == 1 && (minor == 8 || minor == 9) {
		return
	}
	verdict.ReportIn21(pass, named.NameSpan, "the validator version is %d.%d: the back end writes a container for 1.8 and 1.9 only", major, minor).
		UnsafeFix("State validator 1.8 (an older one then refuses the shader)", func(e *fixes.Editor) {
			e.ReplaceText(reference.Span, "$V", e.AddMetadata(validatorNode))
		})
}
