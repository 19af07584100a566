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
		m := pass.Module()
		w := &walker{module: m, visits: &visits{byID: newByID[visit](m)}}
		w.walk(false)
		if hasVersion.Of(pass) {
			w.walk(true)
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
	module        *ir.Module
	withDebugInfo bool
	pending       []place
}

type place struct {
	chunk *ir.Chunk
	node  *mdnode.Node
}

func (w *walker) walk(withDebugInfo bool) {
	w.withDebugInfo = withDebugInfo
	for g := range w.module.Globals() {
		if g.IsFunction() {
			w.function(g)
		}
	}
	for g := range w.module.Globals() {
		if g.IsVariable() && withDebugInfo {
			w.variable(g)
		}
	}
	for c := range w.module.HeaderChunks() {
		for _, named := range c.NamedMetadata() {
			for entry := range metadata.In(named.Span).All() {
				w.from(c, entry, isDebugName(named), true)
			}
		}
	}
}

func (w *walker) function(g *ir.Global) {
	c := g.Span.Chunk
	for use := range metadata.In(g.HeaderSpan()).All() {
		w.from(c, use, use.Role() == mdnode.Dbg, use.Role() == mdnode.Dbg || !g.Defined)
	}
	f := c.FunctionAt(g.Span.Start)
	if f == nil || f.Global != g {
		return
	}
	for in, uses := range metadata.Instrs(f) {
		record, isRecord := metadata.RecordOf(in, uses)
		if isRecord {
			w.from(c, record.Location, true, true)
		}
		if isRecord && record.Verb == "label" {
			continue // LLVM looks no further than the label's scope
		}
		for use := range uses.All() {
			role := use.Role()
			stripped := isRecord || role == mdnode.Dbg || role == mdnode.HeapAllocSite || role == mdnode.AssignID
			w.from(c, use, stripped, role == mdnode.Dbg || role == mdnode.Loop)
		}
	}
}

// variable marks what describes a global variable. LLVM does not go on from there.
func (w *walker) variable(g *ir.Global) {
	for use := range metadata.In(g.HeaderSpan()).All() {
		if use.Role() != mdnode.Dbg || use.Form != mdnode.Ref {
			continue
		}
		node := metadata.Defined(w.module.Metadata(use.Value))
		if node.Kind() != mdnode.GlobalVariableExpression {
			continue
		}
		w.add(use.Value, readWithDebugInfo)
		for _, slot := range node.Slots() {
			if slot.Form == mdnode.Ref {
				w.add(slot.Value, readWithDebugInfo)
			}
		}
	}
}

// from marks all that a use leads to. LLVM would remove a stripped one with the debug info.
func (w *walker) from(c *ir.Chunk, use metadata.Use, stripped, allowsLocations bool) {
	if stripped && !w.withDebugInfo {
		return
	}
	done, ways := readWithout, readWithout
	if w.withDebugInfo {
		done, ways = entered, entered|readWithDebugInfo
	}
	if !allowsLocations {
		ways |= noLocations
	}
	losesLocations := use.Role() == mdnode.Loop && !w.withDebugInfo
	w.follow(c, use.Slot, done, ways, false)
	for len(w.pending) > 0 {
		at := w.pending[len(w.pending)-1]
		w.pending = w.pending[:len(w.pending)-1]
		w.keepsUnit = w.keepsUnit || at.node.Kind == mdnode.CompileUnit && !w.withDebugInfo
		for _, slot := range at.chunk.Outline().Of(at.node) {
			w.follow(at.chunk, slot, done, ways, losesLocations)
		}
	}
}

func (w *walker) follow(c *ir.Chunk, slot mdnode.Slot, done, ways visit, skipsLocations bool) {
	var node *mdnode.Node
	switch {
	case slot.Form == mdnode.Inline || slot.Form == mdnode.List:
		node = &c.Outline().Inline[slot.Value]
	case slot.Form == mdnode.Ref && w.of(slot.Value)&done == 0:
		c, node = w.module.Metadata(slot.Value).Outline()
	}
	if node == nil || skipsLocations && node.Kind == mdnode.Location {
		return
	}
	if slot.Form == mdnode.Ref {
		w.add(slot.Value, ways)
	}
	w.pending = append(w.pending, place{c, node})
}
