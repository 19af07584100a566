package pointee

import (
	"cmp"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

const noNode = -1

// A graph says how the pointers of one function meet. Its nodes are, in this order, every parameter, the result, the
// instructions that give a pointer, and the constants that those meet.
type graph struct {
	f         *ir.Function
	name      name
	result    int32
	nodes     []node
	locals    []int32      // the index of each node's local, from the node after the result on
	constants []ir.Operand // of the nodes after those
	edges     []edge       // grouped by node, in text order
	symbols   []symbol
	links     []link // in order of symbol, port and text
}

// graphs is the graph of each function.
var graphs = &analysis.Fact[*graph]{Compute: buildGraph}

type node struct {
	typ      *ir.Type // from steps 1 and 2, or if late from step 4
	edgesEnd int32
	firstUse int32 // the index of the instruction that gave typ, if a use did
	late     bool
	firm     bool
	final    bool // nothing can change typ; such a node has no edges
}

// A relation says what a neighbour is to a node.
type relation uint8

const (
	unrelated relation = iota

	// The inputs, which inform a node in step 3.
	asOperand // of a cast, a select or a ret
	asIncoming
	asAddress
	asContent // stored through the node
	asReturn  // of the callee

	// These inform it in step 5, in this order.
	asName   // of the function whose parameter the node is, in a call
	asResult // of a cast, phi or select
	asComparand
	asOwnReturn
	asParameter
	asArgument

	// These never do. The node is their input.
	asLoaded
	asSlot // that the node is stored in
	asCall // of the function whose result the node is
)

func (r relation) isInput() bool { return r < asName }

func (r relation) informs() bool { return r < asLoaded }

// A port is the part of a symbol that an edge leads to: a parameter's position, or one of the constants.
type port int32

const (
	noPort port = -1 - iota // the edge stays in its function
	resultPort
	slotPort
)

// A symbol is a defined function that is called, or a global slot that is accessed.
type symbol struct {
	name name
	slot *ir.Type // nil for a function
}

type edge struct {
	to       int32 // a node, or with a port a symbol
	port     port
	site     int32 // the index of the instruction that makes the edge
	relation relation
}

// A link is an edge to a symbol, turned round: to is the function's own node, and relation is what that is to the port.
type link struct {
	edge
	symbol int32
}

func compareLinks(a, b link) int {
	return cmp.Or(cmp.Compare(a.symbol, b.symbol), cmp.Compare(a.port, b.port))
}

func (g *graph) linksTo(symbol int32, p port) []link {
	first, _ := slices.BinarySearchFunc(g.links, link{edge{port: p}, symbol}, compareLinks)
	end, _ := slices.BinarySearchFunc(g.links, link{edge{port: p + 1}, symbol}, compareLinks)
	return g.links[first:end]
}

func (g *graph) edgesOf(n int32) []edge {
	if n == 0 {
		return g.edges[:g.nodes[0].edgesEnd]
	}
	return g.edges[g.nodes[n-1].edgesEnd:g.nodes[n].edgesEnd]
}

func (g *graph) nodeOf(local ir.Local) int32 {
	if local.IsParam() {
		return int32(local.Index())
	} else if i, found := slices.BinarySearch(g.locals, int32(local.Index())); found {
		return g.result + 1 + int32(i)
	}
	return noNode
}

// valueOf is what a node stands for.
func (g *graph) valueOf(n int32) value {
	switch i := int(n - g.result - 1); {
	case n < g.result:
		return value{local: g.f.Local(int(n))}
	case n == g.result:
		return value{result: g.f}
	case i < len(g.locals):
		return value{local: g.f.Local(int(g.locals[i]))}
	default:
		return value{constant: g.constants[i-len(g.locals)]}
	}
}
