package verify

import (
	"strings"

	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/ir"
)

// The attachments that list nodes or strings.

func (a *attached) scopeList() *fault {
	if found := a.listOf(a.node, 0, "scopes", metadata.Item.IsNode); found != nil {
		return found
	}
	for _, item := range a.node.Items() {
		scope := item.Node(a.pass)
		if scope.Kind() == mdnode.Unknown {
			continue
		}
		if !isTuple(scope, 2, 3) || !a.namesItself(scope) || !scope.At(1).IsNode() || scope.Len() == 3 && !isString(scope.At(2)) {
			return a.malformed(scope.NameSpan(), "must list scopes, each of which holds itself or a name, a domain, and perhaps a string")
		}
		domain := scope.At(1).Node(a.pass)
		if domain.Kind() != mdnode.Unknown && (!isTuple(domain, 1, 2) || !a.namesItself(domain) || domain.Len() == 2 && !isString(domain.At(1))) {
			return a.malformed(domain.NameSpan(), "has a scope whose domain must hold itself or a name, and perhaps a string")
		}
	}
	return nil
}

func (a *attached) namesItself(n metadata.Node) bool {
	return isString(n.At(0)) || a.nodeThat(func(first metadata.Node) bool { return first == n })(n.At(0))
}

func (a *attached) scopeDeclaration() *fault {
	if a.in.Op() != ir.Call || a.in.CalleeName() != "llvm.experimental.noalias.scope.decl" {
		return nil
	}
	a.node = a.use.Node(a.pass)
	switch {
	case a.use.Kind(a.pass) == mdnode.Unknown:
		return nil
	case !isTuple(a.node, 1, 1):
		return a.malformed(a.node.NameSpan(), "must list exactly one scope")
	}
	return a.scopeList()
}

func (a *attached) accessGroups() *fault {
	return a.listOf(a.node, 0, "access groups, which are distinct and empty", a.nodeThat(func(group metadata.Node) bool {
		return arity(group) == 0 && group.Distinct()
	}))
}

func holdsStrings(n metadata.Node) bool {
	_, other := firstNot(n, 0, isString)
	return n.Kind() == mdnode.Tuple && !other
}

func (a *attached) annotation() *fault {
	return a.listOf(a.node, 1, "strings or tuples of strings", func(item metadata.Item) bool {
		return isString(item) || item.IsNode() && !a.inspect(item, asStrings, (*attached).onlyStrings).brokenAt.Valid()
	})
}

func (a *attached) onlyStrings() outcome {
	if a.node.Kind() == mdnode.Unknown || holdsStrings(a.node) {
		return outcome{}
	}
	return outcome{brokenAt: a.node.Span()}
}

func (a *attached) relaxations() *fault {
	isTag := func(n metadata.Node) bool { return n.Len() == 2 && holdsStrings(n) }
	if isTag(a.node) {
		return nil
	}
	return a.listOf(a.node, 0, "tags, each of which is two strings", a.nodeThat(isTag))
}

func (a *attached) allocationToken() *fault {
	if !isTuple(a.node, 2, 2) || !isString(a.node.At(0)) || !isInteger(a.node.At(1)) {
		return a.malformed(a.node.NameSpan(), "must hold a type's name and an integer")
	}
	return nil
}

func (a *attached) calleeTypes() *fault {
	if found := a.listOf(a.node, 0, "nodes", metadata.Item.IsNode); found != nil {
		return found
	}
	found := a.listOf(a.node, 0, `types, each of which is 0 and a name that ends in ".generalized"`, a.nodeThat(func(n metadata.Node) bool {
		offset, _ := n.At(0).Uint()
		return isTuple(n, 2, 2) && isInteger(n.At(0)) && offset == 0 && strings.HasSuffix(n.At(1).Text(), ".generalized")
	})).during(a.pass, 22, 22)
	return worst(found, a.listOf(a.node, 0, `nodes of one name that ends in ".generalized"`, a.nodeThat(func(n metadata.Node) bool {
		return isTuple(n, 1, 1) && strings.HasSuffix(n.At(0).Text(), ".generalized")
	})).since(a.pass, 23))
}

func (a *attached) loopProperties() *fault {
	for _, item := range a.node.Items() {
		property := item.Node(a.pass)
		if property.Kind() != mdnode.Tuple || property.At(0).Text() != "llvm.loop.estimated_trip_count" {
			continue
		}
		if width := property.At(1).Bits(); property.Len() != 2 || width == 0 || width > 32 {
			return a.malformed(property.NameSpan(), "must estimate its trip count as one integer of at most 32 bits")
		}
	}
	return nil
}

func (a *attached) inlineHistory() *fault {
	return a.listOf(a.node, 0, "functions and null", func(item metadata.Item) bool {
		return item.Form == mdnode.Null || mayNameFunction(a.pass, item)
	})
}
