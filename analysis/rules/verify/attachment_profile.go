package verify

import (
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/ir"
)

func (a *attached) profile() *fault {
	n := a.node
	switch name := n.At(0); {
	case n.Kind() != mdnode.Tuple || !isString(name):
		return a.malformed(n.NameSpan(), `must start with a string such as "branch_weights"`)
	case name.Text() == "unknown":
		if a.weightsWanted() == 0 {
			return a.misplaced("a branch, a select or a call").since(a.pass, 21)
		}
		return a.unknownProfile()
	case n.Len() < 2:
		return a.malformed(n.NameSpan(), "needs operands after its name")
	case name.Text() == "branch_weights":
		return a.branchWeights()
	case name.Text() == "VP":
		return a.valueProfile().since(a.pass, 21)
	}
	return a.malformed(a.operandSpan(0), `must be "branch_weights", "VP" or "unknown" on an instruction`).since(a.pass, 21)
}

func (a *attached) unknownProfile() *fault {
	if !isTuple(a.node, 2, 2) || a.node.At(1).Text() == "" {
		return a.malformed(a.node.NameSpan(), `must have the name of a pass after "unknown", and no more`).since(a.pass, 22)
	}
	return nil
}

// weightsWanted counts the weights that the instruction takes. An invoke may also have one.
func (a *attached) weightsWanted() (count int) {
	switch a.in.Op() {
	case ir.Call:
		return 1
	case ir.Select:
		return 2
	case ir.Br, ir.Switch, ir.IndirectBr, ir.Invoke, ir.CallBr:
		for v := range a.in.Operands() {
			if v.Type() == ir.Label && (!a.in.Op().IsCall() || v.Index() > a.in.NumArgs()) {
				count++
			}
		}
	}
	return count
}

func (a *attached) branchWeights() *fault {
	first := 1
	if isString(a.node.At(1)) { // where the weights came from
		first++
	}
	wanted, given := a.weightsWanted(), a.node.Len()-first
	switch {
	case wanted == 0:
		return faultf(a.use.Span(), "branch weights are for a branch, a select or a call, not for %s", a.in.Op())
	case given != wanted && (a.in.Op() != ir.Invoke || given != 1):
		return a.malformed(a.node.NameSpan(), "has %s, but this %s needs %d", printable.Plural(given, "weight"), a.in.Op(), wanted)
	}
	if odd, found := firstNot(a.node, first, isInteger); found {
		return a.malformed(odd.Span(), "must have integers as its weights")
	}
	return nil
}

func (a *attached) valueProfile() *fault {
	const virtualTable = 2 // the last kind, and the only one that is not for calls
	kind, _ := a.node.At(1).Uint()
	switch {
	case a.node.Len() < 5 || a.node.Len()%2 != 1:
		return a.malformed(a.node.NameSpan(), "must hold a kind, a total, and pairs of a value and its count")
	case !isInteger(a.node.At(1)) || kind > virtualTable:
		return a.malformed(a.operandSpan(1), "must have a kind from 0 to %d", virtualTable)
	case kind != virtualTable && !a.node.At(1).MayFold() && !a.in.Op().IsCall():
		return faultf(a.use.Span(), "a value profile of kind %d is for a call, not for %s", kind, a.in.Op())
	}
	return nil
}

func (a *attached) callStack() outcome {
	return outcome{found: a.listOf(a.node, 1, "integers as its call stack", isInteger)}
}

func (a *attached) callsite() *fault { return a.callStack().found }

var blocksOnce = once((*attached).memoryBlocks)

func (a *attached) memoryProfile() *fault {
	found := blocksOnce(a)
	if found == nil && !a.uses.Last(mdnode.Callsite).IsNode() {
		return faultf(a.use.Span(), "a call with !memprof needs !callsite too").since(a.pass, 23)
	}
	return found
}

func (a *attached) memoryBlocks() *fault {
	isBlock := func(n metadata.Node) bool { return isTuple(n, 2, anyNumber) && n.At(0).IsNode() && isString(n.At(1)) }
	if found := a.listOf(a.node, 1, "blocks, each of which starts with a call stack and a string", a.nodeThat(isBlock)); found != nil {
		return found
	}
	for _, block := range a.node.Items() {
		if found := a.inspect(block, asMemoryBlock, (*attached).memoryBlock).found; found != nil {
			return found
		}
	}
	return nil
}

func (a *attached) memoryBlock() outcome {
	if stack := a.inspect(a.node.At(0), asCallStack, (*attached).callStack); stack.found != nil {
		return stack
	}
	sizes := 1
	for isString(a.node.At(sizes)) {
		sizes++
	}
	isPair := a.nodeThat(func(n metadata.Node) bool { return isTuple(n, 2, 2) && isInteger(n.At(0)) && isInteger(n.At(1)) })
	if odd, found := firstNot(a.node, sizes, isPair); found {
		return outcome{found: a.malformed(odd.Span(), "must have only pairs of integers after a block's strings")}
	}
	return outcome{}
}
