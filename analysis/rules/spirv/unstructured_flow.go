package spirv

import (
	"fmt"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/internal/facts/loops"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
	"github.com/llegal/llegal/ir/flow"
)

var unstructuredFlow = &analysis.Analyzer{
	ID:       "spirv/unstructured-flow",
	Severity: analysis.Warning,
	Applies:  inShaders,
	Step:     phase.Restructure,
	Doc: analysis.Doc{
		Summary: "A shader's control flow has a shape that llc often fails to structure.",
		Detail: "The shapes are a branch out of two loops at once, a branch whose paths meet at three or more blocks, and a nested " +
			"branch with an arm of several blocks, or a loop, that shares the outer one's meeting point. On random graphs llc writes an " +
			"invalid module for about half of those that have one. Which half depends on the order of the edges, so this is never " +
			"an error. A function gets one finding.",
		Fix: restructureFix,
		Example: shaderTriple + `
@cell = internal addrspace(3) global i32 poison

define void @main() #0 {
entry:
  br label %rows
rows:
  br label %columns
columns:
  %x = load volatile i32, ptr addrspace(3) @cell
  %found = icmp eq i32 %x, 0
  br i1 %found, label %done, label %next
next:
  %more = icmp ult i32 %x, 8
  br i1 %more, label %columns, label %row.end
row.end:
  %last = icmp eq i32 %x, 64
  br i1 %last, label %done, label %rows
done:
  ret void
}
` + computeEntry,
	},
	Function: checkUnstructuredFlow,
}

func checkUnstructuredFlow(pass *analysis.Pass, f *ir.Function) {
	if f.NumBlocks() < 4 || f.Incomplete || f.Headless {
		return
	} else if _, irreducible := callgraph.IrreducibleEdge(pass, f); irreducible {
		return
	}
	s := newShape(analysis.Flow.Of(pass, f), loops.Of(pass, f))
	for _, b := range s.graph.Order() {
		if fault := s.faultAt(b); fault != "" && !pass.Faulty(b.Last()) {
			d := model.At(b.Last()).MayFailIn(backend.LLC).Report(pass, "%s %s: a shader's loops and selections must nest", b, fault)
			offerRestructuring(pass, d, f)
			return
		}
	}
}

// A shape says where a function's paths part and meet.
type shape struct {
	graph  *flow.Graph
	forest loops.Forest
	// By block: the forward edges into it; the meeting points that it is the last to dominate; how many blocks it
	// dominates; and the depth of the outermost block that an edge from one of those enters.
	arrivals, joins, dominated, reach, depth []int
}

func newShape(graph *flow.Graph, forest loops.Forest) *shape {
	order := graph.Order()
	count := order[0].Function().NumBlocks()
	s := &shape{graph, forest, make([]int, count), make([]int, count), make([]int, count), make([]int, count), make([]int, count)}
	for _, b := range order[1:] {
		s.depth[b.Index()] = s.depth[graph.Parent(b).Index()] + 1
	}
	for _, b := range order {
		s.reach[b.Index()] = count
		for v := range b.Last().Operands() {
			if to := v.Block(); to.Valid() && !graph.Dominates(to, b) {
				s.arrivals[to.Index()]++
				s.reach[b.Index()] = min(s.reach[b.Index()], s.depth[to.Index()])
			}
		}
	}
	for _, b := range slices.Backward(order[1:]) {
		i, parent := b.Index(), graph.Parent(b).Index()
		s.dominated[i]++
		s.dominated[parent], s.reach[parent] = s.dominated[parent]+s.dominated[i], min(s.reach[parent], s.reach[i])
		if s.arrivals[i] > 1 {
			s.joins[parent]++
		}
	}
	return s
}

// faultAt names the shape that a block's terminator begins, if llc failed on half or more of random graphs with it.
func (s *shape) faultAt(b ir.Block) string {
	loop := s.forest[b]
	ways, longArm, allGoOn := 0, false, true
	for to := range b.Successors() {
		if loop != nil && loop.Parent != nil && !s.forest.Contains(loop.Parent, to) {
			return "leaves two loops at once"
		}
		own := s.arrivals[to.Index()] == 1
		ways, longArm = ways+1, longArm || own && (s.dominated[to.Index()] > 1 || s.forest[to] != loop)
		allGoOn = allGoOn && s.forest.Contains(loop, to) && !s.graph.Dominates(to, b) && (!own || s.reach[to.Index()] <= s.depth[to.Index()])
	}
	switch {
	case s.joins[b.Index()] > 2:
		return fmt.Sprintf("branches into paths that meet at %d different blocks", s.joins[b.Index()])
	case s.joins[b.Index()] == 0 && ways > 1 && longArm && allGoOn:
		return "branches into arms that meet only where an outer branch's do"
	}
	return ""
}
