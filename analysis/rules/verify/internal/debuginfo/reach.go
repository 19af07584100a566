package debuginfo

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/ir"
)

// LLVM verifies a module twice. While it reads one that has the version flag, a fault in debug info only makes it strip
// all that. Afterwards any fault is fatal. Each time it looks only at the nodes that something leads to.

// A visit says how LLVM gets to a node.
type visit uint8

const (
	readWithDebugInfo visit = 1 << iota
	readWithout
	// noLocations marks a node that is first met from a place, such as !tbaa, below which no !DILocation may stand.
	noLocations
	entered // the walk with debug info has gone on to its operands
)

// visits has a visit for each numbered node.
type visits struct {
	byID[visit]
	keepsUnit bool
}

func (v *visits) add(id uint32, ways visit) { v.set(id, v.of(id)|ways) }

var reach = &analysis.ModuleFact[*visits]{
	Compute: func(pass *analysis.Pass) *visits {
		m, versioned := graph.Of(pass), hasVersion.Of(pass)
		w := &walker{module: m, visits: &visits{byID: newByID[visit](m)}}
		var roots []root
		for _, c := range m.Chunks() {
			roots = appendRoots(roots[:0], c)
			w.fromEach(c, roots, versioned)
		}
		for c := range m.HeaderChunks() {
			w.fromEach(c, namedRoots(c), versioned)
		}
		return w.visits
	},
	Equal: func(a, b *visits) bool { return a.keepsUnit == b.keepsUnit && a.equal(b.byID) },
}

// keepsUnit is true if a compile unit would outlive !llvm.dbg.cu, which makes every fault fatal.
var keepsUnit = &analysis.ModuleFact[bool]{
	Compute: func(pass *analysis.Pass) bool { return reach.Of(pass).keepsUnit },
	Equal:   func(a, b bool) bool { return a == b },
}

// A walker goes from each use of metadata, in the order of LLVM's verifier.
type walker struct {
	*visits
	module  *ir.Module
	pending []place
}

type place struct {
	chunk *ir.Chunk
	node  *mdnode.Node
}

func (w *walker) fromEach(c *ir.Chunk, roots []root, versioned bool) {
	for _, r := range roots {
		if !r.stripped {
			w.from(c, r, readWithout, readWithout)
		}
		if versioned && r.ofVariable {
			w.variable(r)
		} else if versioned {
			w.from(c, r, entered, entered|readWithDebugInfo)
		}
	}
}

// variable marks what describes a global variable. LLVM does not go on from there.
func (w *walker) variable(r root) {
	node := metadata.Defined(w.module.Metadata(r.Value))
	if r.Form != mdnode.Ref || node.Kind() != mdnode.GlobalVariableExpression {
		return
	}
	w.add(r.Value, readWithDebugInfo)
	for _, slot := range node.Slots() {
		if slot.Form == mdnode.Ref {
			w.add(slot.Value, readWithDebugInfo)
		}
	}
}

// from adds some ways to all that a root leads to, and stops at what is done.
func (w *walker) from(c *ir.Chunk, r root, done, ways visit) {
	if !r.allowsLocations {
		ways |= noLocations
	}
	var skipped mdnode.Kinds
	if r.inRecord {
		skipped = 1 << mdnode.Label // of which LLVM reads only the scope
	}
	w.follow(c, r.Slot, done, ways, skipped)
	skipped = 0
	if r.role() == mdnode.Loop && done == readWithout {
		skipped = 1 << mdnode.Location // which go with the debug info
	}
	for len(w.pending) > 0 {
		at := w.pending[len(w.pending)-1]
		w.pending = w.pending[:len(w.pending)-1]
		w.keepsUnit = w.keepsUnit || at.node.Kind == mdnode.CompileUnit && done == readWithout
		for _, slot := range at.chunk.Outline().Of(at.node) {
			w.follow(at.chunk, slot, done, ways, skipped)
		}
	}
}

func (w *walker) follow(c *ir.Chunk, slot mdnode.Slot, done, ways visit, skipped mdnode.Kinds) {
	var node *mdnode.Node
	switch {
	case slot.Form == mdnode.Inline || slot.Form == mdnode.List:
		node = &c.Outline().Inline[slot.Value]
	case slot.Form == mdnode.Ref && w.of(slot.Value)&done == 0:
		c, node = w.module.Metadata(slot.Value).Outline()
	}
	if node == nil || skipped.Has(node.Kind) {
		return
	}
	if slot.Form == mdnode.Ref {
		w.add(slot.Value, ways)
	}
	w.pending = append(w.pending, place{c, node})
}
