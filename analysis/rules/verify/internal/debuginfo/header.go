package debuginfo

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/ir"
)

// checkHeader checks the !dbg attachments of a function or a variable.
func checkHeader(pass *analysis.Pass, g *ir.Global) {
	if pass.Partial() || len(g.Span.Chunk.Outline().Uses) == 0 {
		return
	}
	var first metadata.Use
	for use := range metadata.In(g.HeaderSpan()).All() {
		switch {
		case use.Role() != mdnode.Dbg:
		case g.IsVariable():
			wrongKind(pass, use.Item, 1<<mdnode.GlobalVariableExpression, "!dbg of a variable", "a DIGlobalVariableExpression").report(pass)
		case first.IsNode() && g.Defined:
			faultf(use.Span(), "%s has more than one !dbg", g).see(first.Span(), "the first is here").report(pass)
		case g.IsFunction():
			first = use
			checkOwnSubprogram(pass, g, use).report(pass)
		}
	}
}

func checkOwnSubprogram(pass *analysis.Pass, g *ir.Global, use metadata.Use) *fault {
	switch n := use.Node(pass); {
	case !g.Defined && n.Distinct():
		return faultf(use.Span(), "%s is only declared, so its subprogram cannot be distinct", g).seeNode(pass, use.Item)
	case !g.Defined:
		return nil
	case n.Kind() != mdnode.Subprogram:
		return wrongKind(pass, use.Item, 0, "!dbg of a function", "a DISubprogram").always()
	case !n.Distinct() && !metadata.IsDefinition(n): // the parser wants a definition to be distinct
		return faultf(use.Span(), "%s is defined, so its subprogram must be a distinct definition", g).seeNode(pass, use.Item)
	}
	return nil
}

// ownSubprogram is the first !dbg of a function. It is absent if there is none.
func ownSubprogram(g *ir.Global) metadata.Use {
	for use := range metadata.In(g.HeaderSpan()).All() {
		if use.Role() == mdnode.Dbg {
			return use
		}
	}
	return metadata.Use{}
}

// A sharing is two functions with one subprogram.
type sharing struct{ first, again string }

// sharedSubprograms reads only headers, so that it stands while a body or a node is edited.
var sharedSubprograms = &analysis.ModuleFact[[]sharing]{
	Compute: func(pass *analysis.Pass) (shared []sharing) {
		owners := map[uint32]string{}
		for g := range pass.Globals() {
			use := ownSubprogram(g)
			if !g.IsFunction() || !g.Defined || use.Form != mdnode.Ref {
				continue
			}
			if first, taken := owners[use.Value]; taken {
				shared = append(shared, sharing{first, g.Name})
			} else {
				owners[use.Value] = g.Name
			}
		}
		if shared != nil {
			pass.Module() // which of the two comes first may change with no header doing so
		}
		return shared
	},
}

func checkSharedSubprograms(pass *analysis.Pass) {
	for _, pair := range sharedSubprograms.Of(pass) {
		first, again := pass.Global(pair.first), pass.Global(pair.again)
		use := ownSubprogram(again)
		if n := use.Node(pass); first != again && n.Kind() == mdnode.Subprogram && n.Distinct() && ownSubprogram(first).Node(pass) == n {
			faultf(use.Span(), "%s cannot have the subprogram of %s", again, first).
				see(ownSubprogram(first).Span(), "%s has it here", first).report(pass)
		}
	}
}
