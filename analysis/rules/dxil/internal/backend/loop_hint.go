package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/ir"
)

var LoopHint = &analysis.Analyzer{
	ID:       "dxil/loop-hint",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL),
	Doc: analysis.Doc{
		Summary: "A loop has conflicting or malformed unroll hints.",
		Detail: "DXIL keeps one hint for each loop: `llvm.loop.unroll.count` with one integer, or `llvm.loop.unroll.disable` " +
			"or `llvm.loop.unroll.full` with nothing after the name. The back end stops at a second hint and at a malformed " +
			"one. It strips all other hints, and any `!llvm.loop` node that does not list itself first, so those are not reported.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define void @spin(i1 %more) {
entry:
  br label %body

body:
  br i1 %more, label %body, label %done, !llvm.loop !0

done:
  ret void
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.unroll.full"}
!2 = !{!"llvm.loop.unroll.count", i32 2}
`,
	},
	Function: checkLoopHints,
}

func checkLoopHints(pass *analysis.Pass, f *ir.Function) {
	for branch := range pass.Instrs(f, ir.Br) {
		if loop, ok := branch.Attachment("llvm.loop"); ok {
			for _, d := range pass.Findings(func() { checkUnrollHints(pass, branch, loopProperties(pass, loop.Decode())) }) {
				verdict.IgnoredIn21(pass, d)
			}
		}
	}
}

func checkUnrollHints(pass *analysis.Pass, branch ir.Instr, properties []ir.Metadata) {
	var first ir.Metadata
	for _, property := range properties {
		hint := smallNode(pass, property)
		name, wanted := hint.At(0), ""
		switch {
		case name.Kind != ir.MetadataString:
			continue
		case name.Text == "llvm.loop.unroll.count":
			if len(hint.Elements) != 2 || hint.At(1).Value.Kind() != ir.IntLiteral {
				wanted = "exactly one integer"
			}
		case name.Text == "llvm.loop.unroll.disable" || name.Text == "llvm.loop.unroll.full":
			if len(hint.Elements) != 1 {
				wanted = "no operand"
			}
		default:
			continue
		}
		if wanted != "" {
			pass.Report(branch.Span(), "the loop's hint %s must have %s after its name: the back end refuses it", name.Text, wanted).
				See(hint.Span, "the hint is here")
			return
		} else if first.Kind != ir.NoMetadata {
			pass.Report(branch.Span(), "the loop has the hints %s and %s: DXIL allows one, and the back end refuses more", first.At(0).Text, name.Text).
				See(first.Span, "the first hint is here").
				See(hint.Span, "the second hint is here")
			return
		}
		first = hint
	}
}

const (
	// maxLoopNodeChain bounds the walk through loop nodes that lead to each other, which may form a cycle.
	maxLoopNodeChain = 8
	// maxLoopNodeText bounds the nodes that are read, in bytes. Every branch of a module may share one.
	maxLoopNodeText = 256
)

func smallNode(pass *analysis.Pass, m ir.Metadata) ir.Metadata {
	if m.Kind == ir.MetadataRef && len(pass.Metadata(m.ID).Span().Text()) > maxLoopNodeText {
		return ir.Metadata{}
	}
	return pass.Deref(m)
}

// loopProperties lists the hints of a loop node. Like the back end, it passes to a loop node that is the first hint.
func loopProperties(pass *analysis.Pass, ref ir.Metadata) (properties []ir.Metadata) {
	for range maxLoopNodeChain {
		node := smallNode(pass, ref)
		if self := node.At(0); ref.Kind != ir.MetadataRef || self.Kind != ir.MetadataRef || self.ID != ref.ID {
			return properties
		}
		properties, ref = node.Elements[1:], node.At(1)
	}
	return nil
}
