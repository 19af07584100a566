package pointee

import (
	"cmp"
	"slices"
	"sync"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// A builder makes a graph. Its slices are scratch space, which the graph gets exact copies of.
type builder struct {
	graph
	pass        *analysis.Pass
	byLocal     []int32
	pending     []pendingEdge
	symbolIndex map[symbol]int32
}

type pendingEdge struct {
	edge
	from int32
}

var builders = sync.Pool{New: func() any { return &builder{symbolIndex: map[symbol]int32{}} }}

func buildGraph(pass *analysis.Pass, f *ir.Function) *graph {
	b := builders.Get().(*builder)
	b.pass = pass
	b.addNodes(f)
	for in := range pass.Instrs(f, ir.AddrSpaceCast, ir.BitCast, ir.Freeze, ir.Phi, ir.Select, ir.Ret, ir.ICmp,
		ir.Load, ir.Store, ir.Call, ir.Invoke) {
		b.addEdges(in)
	}
	g := b.finish(f)
	builders.Put(b)
	return g
}

func (b *builder) addNodes(f *ir.Function) {
	b.result = int32(f.NumParams())
	b.byLocal = slices.Grow(b.byLocal, f.NumLocals())[:f.NumLocals()]
	for i := range f.NumParams() {
		b.nodes = append(b.nodes, paramNode(b.pass, f.Local(i)))
	}
	b.nodes = append(b.nodes, node{final: !f.ValueType.Result().IsPointer()})
	for i := range b.byLocal {
		b.byLocal[i] = noNode
		local := f.Local(i)
		if !local.Type().IsPointer() {
			continue
		} else if in := local.Instr(); local.IsParam() {
			b.byLocal[i] = int32(i)
		} else if !b.pass.Faulty(in) {
			b.byLocal[i] = int32(len(b.nodes))
			b.nodes, b.locals = append(b.nodes, b.instrNode(in)), append(b.locals, int32(i))
		}
	}
}

func knownNode(t *ir.Type, firm bool) node {
	return node{typ: t, firm: firm && t != nil, final: t != nil && !isSlot(t)}
}

func usedNode(use ir.Operand, t *ir.Type, firm bool) node {
	n := knownNode(t, firm)
	n.firstUse = int32(use.User().Index())
	return n
}

func paramNode(pass *analysis.Pass, param ir.Local) node {
	if !param.Type().IsPointer() {
		return node{final: true}
	} else if attr, ok := pointeeAttr(param.Param()); ok {
		return knownNode(attr.Type(), attr.Type() != ir.I8)
	}
	use, t := firstUse(pass, param, false)
	return usedNode(use, t, t != ir.I8 && !mayHideUse(pass, param, use))
}

// mayHideUse reports whether a line with an error might be an earlier use of a parameter than first.
func mayHideUse(pass *analysis.Pass, param ir.Local, first ir.Operand) bool {
	for use := range param.Uses() {
		if use == first {
			break
		} else if pass.Faulty(use.User()) {
			return true
		}
	}
	for bad := range param.Function().Instrs(ir.Bad) {
		return bad.Index() < first.User().Index() && bad.Span().Word(param.String()).Valid()
	}
	return false
}

func (b *builder) instrNode(in ir.Instr) node {
	if t, firm := declaredBy(in); t != nil {
		return knownNode(t, firm)
	}
	early := in.Op() == ir.IntToPtr || in.Op().IsCall() && definedCallee(b.pass, in) == nil && !isCastCall(in)
	use, t := firstUse(b.pass, in.Local(), !early)
	if early {
		return usedNode(use, t, false)
	}
	return node{typ: t, firstUse: int32(use.User().Index()), late: true}
}

func definedCallee(pass *analysis.Pass, call ir.Instr) *ir.Global {
	if callee := pass.GlobalOf(call.Callee()); callee.IsFunction() && callee.Defined && !callee.Broken {
		return callee
	}
	return nil
}

func (b *builder) addEdges(in ir.Instr) {
	switch op := in.Op(); {
	case op == ir.Ret:
		if v := in.Operand(0); v.Type().IsPointer() {
			b.connect(in, b.result, asOperand, b.operandNode(v), asOwnReturn)
		}
	case op == ir.ICmp:
		if in.Operand(0).Type().IsPointer() {
			b.connect(in, b.operandNode(in.Operand(0)), asComparand, b.operandNode(in.Operand(1)), asComparand)
		}
	case op == ir.Store:
		if v := in.Operand(0); v.Type().IsPointer() {
			b.connectSlot(in, b.operandNode(v), asSlot, asContent)
		}
	case op.IsCall():
		b.linkCall(in)
	case !in.Type().IsPointer():
	case op == ir.Load:
		b.connectSlot(in, b.localNode(in.Local()), asAddress, asLoaded)
	case op == ir.Phi:
		for v := range in.Incoming() {
			b.connect(in, b.localNode(in.Local()), asIncoming, b.operandNode(v), asResult)
		}
	default:
		for v := range in.Operands() {
			b.connect(in, b.localNode(in.Local()), asOperand, b.operandNode(v), asResult)
		}
	}
}

func (b *builder) localNode(local ir.Local) int32 {
	if !local.Valid() {
		return noNode
	}
	return b.byLocal[local.Index()]
}

// operandNode is the node of a local, or a new one for a constant that has a pointee.
func (b *builder) operandNode(v ir.Operand) int32 {
	if v.Kind() == ir.LocalRef {
		return b.localNode(v.Local())
	} else if !v.Type().IsPointer() {
		return noNode
	}
	t, firm := constantPointee(b.pass, v)
	if t == nil {
		return noNode
	}
	return b.constantNode(v, t, firm)
}

func (b *builder) constantNode(v ir.Operand, t *ir.Type, firm bool) int32 {
	b.nodes, b.constants = append(b.nodes, node{typ: t, firm: firm, final: true}), append(b.constants, v)
	return int32(len(b.nodes) - 1)
}

// connect records what other is to n, and what n is to other.
func (b *builder) connect(site ir.Instr, n int32, forth relation, other int32, back relation) {
	if n == noNode || other == noNode || n == other {
		return
	}
	if !b.nodes[n].final {
		b.pending = append(b.pending, pendingEdge{edge{other, noPort, int32(site.Index()), forth}, n})
	}
	if !b.nodes[other].final {
		b.pending = append(b.pending, pendingEdge{edge{n, noPort, int32(site.Index()), back}, other})
	}
}

// connectSlot joins a pointer that is loaded or stored to the address of that access.
func (b *builder) connectSlot(access ir.Instr, value int32, forth, back relation) {
	if value == noNode {
		return
	}
	if global := b.pass.GlobalOf(uncast(access.Pointer())); global != nil {
		if t, _ := globalPointee(b.pass, global); isSlot(t) {
			b.link(access, value, forth, b.symbol(global, t), slotPort, back)
			return
		}
	}
	address := access.Pointer()
	if source := address.Def().Operand(0); forth == asSlot && address.Def().Op() == ir.AddrSpaceCast && source.Def().Op() == ir.Alloca {
		address = source // clang reaches every local through such a cast when pointers are generic
	}
	b.connect(access, value, forth, b.operandNode(address), back)
}

func (b *builder) linkCall(call ir.Instr) {
	callee := definedCallee(b.pass, call)
	if callee == nil {
		if call.Type().IsPointer() && isCastCall(call) {
			b.connect(call, b.localNode(call.Local()), asOperand, b.operandNode(call.Arg(0)), asResult)
		}
		return
	}
	symbol := b.symbol(callee, nil)
	if callee.ValueType.Result().IsPointer() {
		b.link(call, b.localNode(call.Local()), asReturn, symbol, resultPort, asCall)
	}
	for i, arg := range call.Args() {
		if !callee.Param(i).Type().IsPointer() {
			continue
		}
		if t := namedPointee(call, i); t != nil {
			b.link(call, b.constantNode(call.Callee(), t, false), asParameter, symbol, port(i), asName)
		} else {
			b.link(call, b.operandNode(arg), asParameter, symbol, port(i), asArgument)
		}
	}
}

func (b *builder) symbol(g *ir.Global, slot *ir.Type) int32 {
	s := symbol{nameOf(b.pass, g.Name), slot}
	index, known := b.symbolIndex[s]
	if !known {
		index = int32(len(b.symbols))
		b.symbols, b.symbolIndex[s] = append(b.symbols, s), index
	}
	return index
}

// link is connect for a port of a symbol.
func (b *builder) link(site ir.Instr, n int32, forth relation, symbol int32, p port, back relation) {
	if n == noNode {
		return
	}
	if !b.nodes[n].final {
		b.pending = append(b.pending, pendingEdge{edge{symbol, p, int32(site.Index()), forth}, n})
	}
	b.links = append(b.links, link{edge{n, p, int32(site.Index()), back}, symbol})
}

// finish groups the edges by node, and empties the builder.
func (b *builder) finish(f *ir.Function) *graph {
	slices.SortFunc(b.links, func(x, y link) int { return cmp.Or(compareLinks(x, y), cmp.Compare(x.site, y.site)) })
	for _, s := range b.symbols {
		delete(b.symbolIndex, s) // clear would cost as much as the largest function ever did
	}
	g := &graph{
		f: f, name: nameOf(b.pass, f.Name), result: b.result, edges: make([]edge, len(b.pending)),
		nodes: drain(&b.nodes), locals: drain(&b.locals), constants: drain(&b.constants), symbols: drain(&b.symbols), links: drain(&b.links),
	}
	for _, e := range b.pending {
		g.nodes[e.from].edgesEnd++
	}
	var start int32
	for i := range g.nodes {
		g.nodes[i].edgesEnd, start = start, start+g.nodes[i].edgesEnd
	}
	for _, e := range b.pending {
		next := &g.nodes[e.from].edgesEnd
		g.edges[*next] = e.edge
		*next++
	}
	b.pass, b.pending, b.byLocal = nil, b.pending[:0], b.byLocal[:0]
	return g
}

func drain[T any](scratch *[]T) []T {
	kept := append([]T(nil), *scratch...)
	clear(*scratch)
	*scratch = (*scratch)[:0]
	return kept
}
