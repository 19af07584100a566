package debuginfo

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/ir"
)

// A body is a function whose locations and records are being checked.
type body struct {
	pass       *analysis.Pass
	function   *ir.Function
	attachment metadata.Use
	subprogram metadata.Node // unknown if the function has none

	// The last scope and call site that were found to be in the subprogram. Most locations repeat them.
	goodScope, goodSite metadata.Node
	seen                map[metadata.Node]bool // that were reported, or are long and were checked
	arguments           arguments
}

func checkBody(pass *analysis.Pass, f *ir.Function) {
	if pass.Partial() || len(f.Span.Chunk.Outline().Uses) == 0 {
		return
	}
	b := body{pass: pass, function: f, attachment: ownSubprogram(f.Global)}
	if n := b.attachment.Node(pass); n.Kind() == mdnode.Subprogram {
		b.subprogram = n
	}
	for in, uses := range metadata.Instrs(f) {
		if in.Broken() {
			continue
		}
		b.checkAttachments(in, uses)
		if uses.At(0).Role() == mdnode.Operand {
			b.checkOperands(in, uses)
		}
	}
	if b.subprogram.Kind() == mdnode.Subprogram {
		b.checkCalls()
	}
}

func (b *body) checkAttachments(in ir.Instr, uses metadata.Uses) {
	for use := range uses.All() {
		switch use.Role() {
		case mdnode.Dbg:
			b.checkLocation(use).report(b.pass)
		case mdnode.Loop:
			b.checkLoop(use)
		case mdnode.AssignID:
			checkAssigned(b.pass, in, use).report(b.pass)
		}
	}
}

func (b *body) checkLocation(use metadata.Use) *fault {
	location := use.Node(b.pass)
	if location.Kind() != mdnode.Location {
		return wrongKind(b.pass, use.Item, 0, "!dbg of an instruction", "a DILocation").always()
	}
	if found := b.checkOwner(location, use); found != nil {
		return found
	}
	if atom := location.Field(atomGroupField); atom.IsSet() {
		owner, item := subprogramOf(b.pass, location.Field(scopeField))
		if owner.Kind() == mdnode.Subprogram && !field(owner, "keyInstructions").IsSet() && b.isNew(owner) {
			return faultf(use.Span(), "this location has an 'atomGroup', so the subprogram %s needs 'keyInstructions: true'", describe(owner, item)).
				seeNode(b.pass, item)
		}
	}
	return nil
}

// isNew is true once for each node, so that a function with the wrong subprogram gets one finding.
func (b *body) isNew(n metadata.Node) bool {
	if b.seen == nil {
		b.seen = map[metadata.Node]bool{}
	}
	seen := b.seen[n]
	b.seen[n] = true
	return !seen
}

// checkOwner wants a location, or the outermost call that it was inlined at, to be in the function's subprogram.
func (b *body) checkOwner(location metadata.Node, use metadata.Use) *fault {
	if b.subprogram.Kind() == mdnode.Unknown {
		return nil
	}
	site := location.Field(inlinedAtField).Node(b.pass)
	for outer, steps := site, 0; outer.Kind() != mdnode.Unknown; steps++ {
		if outer == b.goodSite || outer.Kind() != mdnode.Location {
			return nil
		} else if steps > maxChain {
			b.goodSite = site
			return b.checkLongChain(outer, use)
		}
		location, outer = outer, outer.Field(inlinedAtField).Node(b.pass)
	}
	scope := location.Field(scopeField)
	if n := scope.Node(b.pass); n != b.subprogram && n != b.goodScope {
		if owner, item := subprogramOf(b.pass, scope); owner != b.subprogram {
			return b.foreignOwner(location, use, owner, item)
		}
		b.goodScope = n
	}
	b.goodSite = site
	return nil
}

func (b *body) checkLongChain(site metadata.Node, use metadata.Use) *fault {
	if !leadsBack(b.pass, site, 1<<mdnode.Location, inlinedAtField) || !b.isNew(site) {
		return nil
	}
	return faultf(use.Span(), "the calls that this location was inlined at lead back to themselves").
		see(site.Field(inlinedAtField).Span(), "this is one of them").endless().always()
}

func (b *body) foreignOwner(location metadata.Node, use metadata.Use, owner metadata.Node, item metadata.Item) *fault {
	unsure := owner.Kind() == mdnode.Unknown || location.Field(inlinedAtField).IsSet()
	if unsure || !metadata.IsDefinition(owner) || metadata.Same(b.pass, owner, b.subprogram) || !b.isNew(owner) {
		return nil // what is wrong there is that node's own fault
	}
	return faultf(use.Span(), "this location is in the subprogram %s, but that of %s is %s",
		describe(owner, item), b.function, describe(b.subprogram, b.attachment.Item)).
		see(location.Field(scopeField).Span(), "its scope is here").see(b.attachment.Span(), "the function's subprogram is here").always()
}

// checkCalls wants a location on each call that could be inlined, because the callee's locations would hang from it.
func (b *body) checkCalls() {
	for call := range metadata.Lacking(b.function, mdnode.Dbg, ir.Call, ir.Invoke, ir.CallBr) {
		if b.pass.Faulty(call) {
			continue
		}
		callee := b.pass.GlobalOf(call.Callee())
		if !isInlinable(b.pass, callee) || callee.ValueType != call.CallType() || ownSubprogram(callee).Kind(b.pass) != mdnode.Subprogram {
			continue
		}
		found := faultf(call.Span(), "this call needs a !dbg location, because both %s and %s have debug info", b.function, callee).
			see(ownSubprogram(callee).Span(), "the callee's debug info is here")
		if b.attachment.Form == mdnode.Ref {
			end, scope := call.Span(), b.attachment.Name()
			end.Start = end.End
			found.fix = fixes.Fix{Title: "Add a location at line 0 (a guess)", Unsafe: true, Apply: func(e *fixes.Editor) {
				e.ReplaceText(end, ", !dbg $V", e.AddMetadata("!DILocation(line: 0, scope: "+scope+")"))
			}}
		}
		found.report(b.pass)
	}
}

func isInlinable(pass *analysis.Pass, g *ir.Global) bool {
	if !g.IsFunction() || !g.Defined || g.Broken || slices.Contains([]string{"weak", "linkonce"}, g.Linkage()) {
		return false
	}
	isLocal := g.Linkage() == "internal" || g.Linkage() == "private" || g.Visibility() == "hidden" || g.Visibility() == "protected"
	flag := metadata.Flag(pass, "SemanticInterposition")
	interposed, _ := flag.Uint()
	return interposed == 0 && !flag.MayFold() || isLocal || g.HeaderSpan().Word("dso_local").Valid()
}
