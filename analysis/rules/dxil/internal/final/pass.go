package final

import (
	"maps"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

// inFinalFunction makes a function rule that is silent on intermediate IR.
func inFinalFunction(check func(*analysis.Pass, *ir.Function)) func(*analysis.Pass, *ir.Function) {
	return func(pass *analysis.Pass, f *ir.Function) {
		if dxilmodule.ProfileOf(pass).Final {
			check(pass, f)
		}
	}
}

// inFinalModule makes a module rule that is silent on intermediate IR.
func inFinalModule(check func(*shader.NodeReporter, *dxilmodule.Module)) func(*analysis.Pass) {
	return func(pass *analysis.Pass) {
		if dxilmodule.ProfileOf(pass).Final {
			check(shader.NewNodeReporter(pass), dxilmodule.Of(pass))
		}
	}
}

// replaceInNode rewrites a part of a metadata node. A node that has other users is left to them, and copied.
func replaceInNode(e *fixes.Editor, node dxilmodule.Node, part ir.Span, text string) {
	named, users := maps.Collect(node.Use.MetadataUses()), 0
	for _, chunk := range e.Module().Chunks() {
		for id := range chunk.Span().MetadataUses() {
			if named[id].Valid() {
				users++
			}
		}
	}
	if users <= 1 {
		e.ReplaceText(part, "$V", text)
		return
	}
	whole := node.Span.Text()
	e.ReplaceText(node.Use, "$V", e.AddMetadata(whole[:part.Start-node.Span.Start]+text+whole[part.End-node.Span.Start:]))
}

// maxQuoted bounds, in bytes, the text of a metadata string or a suffix that a message repeats.
const maxQuoted = 64
