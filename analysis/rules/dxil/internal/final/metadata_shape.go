package final

import (
	"cmp"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

var MetadataShape = &analysis.Analyzer{
	ID:       "dxil/metadata-shape",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "A metadata node that DXC reads is missing or malformed.",
		Detail: "DXC cannot load a module unless each `!dx.*` node has the right number and kinds of fields, each list of " +
			"tags has known tags in pairs, and each resource's id is its position. A shader has exactly one entry. Rules " +
			"that need a malformed node stay silent. The validator also checks the nodes attached as `!tbaa`, " +
			"`!llvm.loop` and `!dx.controlflow.hints`.",
		Example: shaderExample("ps", emptyMain, `!2 = !{void ()* @main, !"main", null, null}
`),
	},
	Module: inFinalModule(checkMetadataShape),
}

func checkMetadataShape(r *shader.NodeReporter, module *dxilmodule.Module) {
	for _, fault := range module.Faults {
		r.Once(cmp.Or(fault.Span, tripleSpan(r.Pass)), fault.Message+": DXC cannot load or validate the module")
	}
	checkAttachedNodes(r)
}

// tripleSpan is where to report what a module lacks: its triple, or else its first named metadata.
func tripleSpan(pass *analysis.Pass) (span ir.Span) {
	for chunk := range pass.HeaderChunks() {
		for _, property := range chunk.Properties() {
			if property.Key == "triple" {
				return property.Span
			}
		}
		if named := chunk.NamedMetadata(); len(named) > 0 && !span.Valid() {
			span = named[0].Span
		}
	}
	return span
}
