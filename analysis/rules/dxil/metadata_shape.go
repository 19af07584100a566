package dxil

import (
	"cmp"
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/dxilmodule"
	"github.com/llegal/llegal/ir"
)

var metadataShape = &analysis.Analyzer{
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

func checkMetadataShape(r *nodeReporter, module *dxilmodule.Module) {
	for _, fault := range module.Faults {
		r.once(cmp.Or(fault.Span, tripleSpan(r.Pass)), fault.Message+": DXC cannot load or validate the module")
	}
	seen := map[attachedNode]bool{}
	for _, nodes := range attachedNodes.All(r.Pass) {
		for _, node := range nodes {
			for more := true; more && !seen[node]; {
				seen[node] = true
				node, more = checkAttachedNode(r, node)
			}
		}
	}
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

// An attachedNode is a numbered node with the kind of attachment that leads to it.
type attachedNode struct {
	kind string
	id   uint32
}

var attachedNodes = &analysis.Fact[[]attachedNode]{Compute: func(pass *analysis.Pass, f *ir.Function) (nodes []attachedNode) {
	seen := map[attachedNode]bool{}
	for in := range pass.Instrs(f) {
		for _, a := range attachmentsBesideDebug(in) {
			if a.Kind != "tbaa" && a.Kind != "llvm.loop" && a.Kind != "dx.controlflow.hints" {
				continue
			}
			for id := range a.NodeSpan.MetadataUses() {
				if node := (attachedNode{a.Kind, id}); !seen[node] && a.Decode().Kind == ir.MetadataRef {
					seen[node], nodes = true, append(nodes, node)
				}
			}
		}
	}
	return nodes
}}

// checkAttachedNode checks one node, and returns the next of its chain, if any.
func checkAttachedNode(r *nodeReporter, attached attachedNode) (next attachedNode, more bool) {
	node := r.Metadata(attached.id).Decode()
	if node.Kind != ir.MetadataTuple {
		return next, false
	}
	var fault string
	switch attached.kind {
	case "tbaa":
		fault, more = aliasNodeFault(node), node.At(1).Kind == ir.MetadataRef
	case "llvm.loop":
		fault = loopNodeFault(r.Pass, node, attached.id)
	default:
		fault = branchHintFault(node)
	}
	if fault != "" {
		r.once(node.Span, fmt.Sprintf("the validator refuses this node of !%s: %s", attached.kind, fault))
	}
	return attachedNode{attached.kind, node.At(1).ID}, more
}

func aliasNodeFault(node ir.Metadata) string {
	count, parent := len(node.Elements), node.At(1).Kind
	switch flag, isInt := node.At(2).Value.Uint(); {
	case count == 0 || count > 3:
		return "it must have one to three fields"
	case count == 1 && node.At(0).Kind != ir.MetadataString:
		return "a root must be a string"
	case count > 1 && parent != ir.MetadataRef && parent != ir.MetadataTuple:
		return "its second field must be a node"
	case count == 3 && (!isInt || flag > 1):
		return "its third field must be 0 or 1"
	}
	return ""
}

func loopNodeFault(pass *analysis.Pass, node ir.Metadata, id uint32) string {
	hint := pass.Deref(node.At(1))
	switch name := hint.At(0); {
	case node.At(0).Kind != ir.MetadataRef || node.At(0).ID != id || len(node.Elements) > 2:
		return "it must name itself, and then at most one hint"
	case name.Kind != ir.MetadataString, name.Text == "llvm.loop.unroll.full", name.Text == "llvm.loop.unroll.disable":
	case name.Text != "llvm.loop.unroll.count":
		return "the only hints are llvm.loop.unroll.full, .disable and .count"
	case len(hint.Elements) != 2 || hint.At(1).Value.Kind() != ir.IntLiteral:
		return "llvm.loop.unroll.count needs one integer"
	}
	return ""
}

func branchHintFault(node ir.Metadata) string {
	const branch, flatten, forceCase = 1, 2, 5
	given := 0
	for _, field := range node.Elements[min(2, len(node.Elements)):] {
		hint, _ := field.Value.Uint()
		if hint != branch && hint != flatten && hint != forceCase {
			return "the only hints are 1 (branch), 2 (flatten) and 5 (forcecase)"
		}
		given |= 1 << hint
	}
	if given&(1<<branch) != 0 && given&(1<<flatten) != 0 {
		return "it asks both to branch and to flatten"
	}
	return ""
}
