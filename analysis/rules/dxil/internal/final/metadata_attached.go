package final

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/ir"
)

// An attachedNode is a numbered node with the kind of attachment that leads to it.
type attachedNode struct {
	kind string
	id   uint32
}

var attachedNodes = &analysis.Fact[[]attachedNode]{Compute: func(pass *analysis.Pass, f *ir.Function) (nodes []attachedNode) {
	seen := map[attachedNode]bool{}
	for in := range pass.Instrs(f) {
		for _, a := range in.AttachmentsBesideDebug() {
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

// checkAttachedNodes is the part of dxil/metadata-shape about the nodes that instructions carry.
func checkAttachedNodes(r *shader.NodeReporter) {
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

// checkAttachedNode checks one node, and returns the next of its chain, if any.
func checkAttachedNode(r *shader.NodeReporter, attached attachedNode) (next attachedNode, more bool) {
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
		r.Once(node.Span, fmt.Sprintf("the validator refuses this node of !%s: %s", attached.kind, fault))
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
