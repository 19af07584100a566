package pointee

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

const noNode = -1

// A graph says how the pointers of one function meet. Its nodes are, in this order, every parameter, the result, the
// instructions that give a pointer, and the constants that those meet. It holds no handle into the text but in its
// places, so a solution outlives an edit that only moves things.
type graph struct {
	name    string // empty if calls cannot reach the function: a fragment, or a second definition
	result  int32
	nodes   []node
	edges   []edge // grouped by node, in text order
	links   []link // in text order
	symbols []string
	places
}

// places lead from a graph back to the text.
type places struct {
	locals    []int32      // the index of each node's local, from the node after the result on
	constants []ir.Operand // of the nodes after those
	edgeSites []int32      // the index of the instruction that makes each edge
	linkSites []int32      // likewise
}

type node struct {
	typ      *ir.Type // from steps 1 and 2, or if late from step 4
	edgesEnd int32
	late     bool
	firm     bool
	final    bool // nothing can change typ; such a node has no edges
}

// A relation says what a neighbour is to a node.
type relation uint8

// Those before asResult inform a node in step 3. Those from there to asArgument do in step 5, in this order.
const (
	unrelated relation = iota
	asOperand          // of a cast, a select or a ret
	asIncoming
	asAddress
	asContent // stored through the node
	asReturn  // of the callee

	asResult // of a cast, phi or select
	asComparand
	asOwnReturn
	asParameter
	asArgument

	asLoaded
	asSlot // that the node is stored in
	asCall // of the function whose result the node is
)

func (r relation) isInput() bool { return r < asResult }

type edge struct {
	to       int32
	relation relation
}

// A link is an edge that leaves the function: to a defined callee, or to a global slot.
type link struct {
	edge         // to is the function's own node, and relation is what the far end is to it
	symbol int32 // into symbols
	detail int32 // the position of a parameter, or the address space of what a slot holds
}

// graphs is the graph of each function.
var graphs = &analysis.Fact[*graph]{Compute: buildGraph}

// sameShape reports whether two graphs are alike apart from their places.
func sameShape(a, b *graph) bool {
	return a == b || a.name == b.name && a.result == b.result && slices.Equal(a.nodes, b.nodes) &&
		slices.Equal(a.edges, b.edges) && slices.Equal(a.links, b.links) && slices.Equal(a.symbols, b.symbols)
}

func (g *graph) nodeOf(local ir.Local) int32 {
	if local.IsParam() {
		return int32(local.Index())
	} else if i, found := slices.BinarySearch(g.locals, int32(local.Index())); found {
		return g.result + 1 + int32(i)
	}
	return noNode
}

// valueOf is the local or the constant that a node other than the result stands for.
func (g *graph) valueOf(f *ir.Function, n int32) (ir.Local, ir.Operand) {
	i := int(n - g.result - 1)
	switch {
	case n < g.result:
		return f.Local(int(n)), ir.Operand{}
	case i < len(g.locals):
		return f.Local(int(g.locals[i])), ir.Operand{}
	}
	return ir.Local{}, g.constants[i-len(g.locals)]
}

func (g *graph) edgesStart(n int32) int32 {
	if n == 0 {
		return 0
	}
	return g.nodes[n-1].edgesEnd
}
