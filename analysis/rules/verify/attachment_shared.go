package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/ir"
)

// A check that is dear is not made again for each user of a node. A function remembers its outcome, and many functions
// share one.

// An aspect is what a node is checked as. With the kind of attachment, it determines the check.
type aspect uint8

const (
	asAttachment aspect = iota
	asStrings
	asMemoryBlock
	asCallStack
	asStruct
	asSizedStruct
	asScalar
	asAccessPath
)

// A nodeCheck looks at a.node, and at what that leads to, but not at what it is attached to.
type nodeCheck func(a *attached) outcome

// An outcome is what a nodeCheck found.
type outcome struct {
	found    *fault
	brokenAt ir.Span // a node that fails a check whose caller words the fault
	width    int     // of a type's offsets, or 0 if it has none
}

type nodeAspect struct {
	attachedNode
	as aspect
}

// inspect checks a node, and shares the outcome if the node is long.
func (a *attached) inspect(item metadata.Item, as aspect, check nodeCheck) outcome {
	const worthRemembering = 16
	n := item.Node(a.pass)
	if n.Len() < worthRemembering {
		return a.on(n, check)
	}
	return a.remember(item, as, check, n.Len() >= metadata.LongNode)
}

func (a *attached) on(n metadata.Node, check nodeCheck) outcome {
	outer := a.node
	a.node = n
	result := check(a)
	a.node = outer
	return result
}

// remember checks a node once for the function, or if that is dear, for the module.
func (a *attached) remember(item metadata.Item, as aspect, check nodeCheck, isDear bool) outcome {
	key := nodeAspect{attachedNode{a.use.Role(), item.Node(a.pass)}, as}
	result, isKnown := a.outcomes[key]
	if !isKnown {
		if isDear && item.Form == mdnode.Ref {
			q := question{item.Value, key.role, as}
			result, isKnown = sharedOutcomes.Answer(a.pass, q, a.asker, func(pass *analysis.Pass) outcome { return q.answer(pass, check) })
		}
		if !isKnown {
			result = a.on(key.node, check)
		}
		if a.outcomes == nil {
			a.outcomes = map[nodeAspect]outcome{}
		}
		a.outcomes[key] = result
	}
	if result.found != nil {
		own := *result.found
		own.span, result.found = a.use.Span(), &own
	}
	return result
}

// A question is a nodeAspect that outlives edits.
type question struct {
	id   uint32
	role mdnode.Role
	as   aspect
}

var sharedOutcomes = metadata.NewShared[question](func(a, b outcome) bool { return a == b })

func (q question) answer(pass *analysis.Pass, check nodeCheck) outcome {
	use := metadata.Unwritten(q.role, q.id)
	result := check(&attached{pass: pass, use: use, node: use.Node(pass)})
	metadata.Keep(pass, result.brokenAt)
	if result.found != nil {
		metadata.Keep(pass, result.found.related)
	}
	return result
}
