package debuginfo

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/ir"
)

// A root is a use of metadata from which LLVM's verifier sets out.
type root struct {
	mdnode.Slot
	stripped        bool // it goes when debug info is dropped
	allowsLocations bool
	inRecord        bool
	ofVariable      bool
}

func (r root) role() mdnode.Role { return mdnode.Role(r.Label) }

// appendRoots lists those of a chunk's globals, in the order in which LLVM meets them.
func appendRoots(roots []root, c *ir.Chunk) []root {
	if len(c.Outline().Uses) == 0 {
		return roots
	}
	for _, g := range c.Globals() {
		for use := range metadata.In(g.HeaderSpan()).All() {
			isDbg := use.Role() == mdnode.Dbg
			if use.IsNode() && (g.IsFunction() || g.IsVariable() && isDbg) {
				roots = append(roots, root{Slot: use.Slot, stripped: isDbg, allowsLocations: isDbg || !g.Defined, ofVariable: g.IsVariable()})
			}
		}
		if f := c.FunctionAt(g.Span.Start); f != nil && f.Global == g {
			roots = appendBodyRoots(roots, f)
		}
	}
	return roots
}

func appendBodyRoots(roots []root, f *ir.Function) []root {
	for in, uses := range metadata.Instrs(f) {
		first, inRecord := len(roots), uses.At(0).Role() == mdnode.Operand && isRecord(in)
		for use := range uses.All() {
			if use.IsNode() {
				roots = append(roots, instrRoot(use, inRecord))
			}
		}
		if inRecord && len(roots) > first { // the location comes last, and is read first
			slices.Reverse(roots[first:])
			roots[first].allowsLocations = true
		}
	}
	return roots
}

func instrRoot(use metadata.Use, inRecord bool) root {
	role := use.Role()
	return root{
		Slot: use.Slot, inRecord: inRecord, allowsLocations: role == mdnode.Dbg || role == mdnode.Loop,
		stripped: inRecord || role == mdnode.Dbg || role == mdnode.HeapAllocSite || role == mdnode.AssignID,
	}
}

func namedRoots(c *ir.Chunk) (roots []root) {
	for _, named := range c.NamedMetadata() {
		for entry := range metadata.In(named.Span).All() {
			roots = append(roots, root{Slot: entry.Slot, stripped: isDebugName(named.Name), allowsLocations: true})
		}
	}
	return roots
}

// isDebugName reports whether LLVM strips some named metadata with the debug info.
func isDebugName(name string) bool {
	return strings.HasPrefix(name, "llvm.dbg.") || name == "llvm.gcov"
}

func isRecord(in ir.Instr) bool {
	return in.Op() == ir.DebugRecord || strings.HasPrefix(in.CalleeName(), "llvm.dbg.")
}

// graph is the module, for a reader that only follows metadata. It comes out equal after an edit to code that leaves
// the roots as they were, which spares most keystrokes a walk over every node while a fault is shown.
var graph = &analysis.ModuleFact[*ir.Module]{
	Compute: (*analysis.Pass).Module,
	Equal: func(a, b *ir.Module) bool {
		return slices.EqualFunc(a.Chunks(), b.Chunks(), func(x, y *ir.Chunk) bool { return x == y || sameRoots(x, y) })
	},
}

func sameRoots(a, b *ir.Chunk) bool {
	sameNode := func(x, y mdnode.Node) bool { return x.Kind == y.Kind && x.First == y.First && x.Count == y.Count }
	return !a.DefinesMetadata() && !b.DefinesMetadata() && slices.Equal(appendRoots(nil, a), appendRoots(nil, b)) &&
		slices.EqualFunc(a.Outline().Inline, b.Outline().Inline, sameNode) &&
		slices.EqualFunc(a.Outline().Slots, b.Outline().Slots, func(x, y mdnode.Slot) bool { return x == y || !leadsOn(x) && !leadsOn(y) })
}

func leadsOn(slot mdnode.Slot) bool { return metadata.Item{Slot: slot}.IsNode() }
