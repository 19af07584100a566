package ide

import (
	"iter"
	"math"
	"sort"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// locals offers the values that dominate the cursor, or any to a phi. Those of the right type go first, and of those
// the ones that still wait for a use.
func (c *completer) locals() {
	if !c.inBody() {
		return
	}
	here, inPhi := c.block(), c.expected.Op == ir.Phi
	var own ir.Instr
	if c.expected.Named {
		own = c.fn.Local(c.localsBefore() - 1).Instr()
	}
	graph := analysis.Flow.Of(c.doc.Pass(c.module), c.fn)
	for local := range outwards(c.fn.NumLocals(), c.localsBefore(), c.fn.Local) {
		def := local.Instr()
		if local.Block().Valid() || def.Valid() && !inPhi && (def == own || def.Span().Start >= c.word.Start || !graph.Dominates(def.Block(), here)) {
			continue
		}
		name, chance := spelling(local), c.localChance(local.Type())
		if c.wants(name, chance) {
			c.add(Candidate{Text: name, Kind: Variable, Detail: typeDetail(local.Type()), chance: chance, weight: c.localWeight(local)})
		}
	}
}

func (c *completer) localChance(t *ir.Type) chance {
	wanted := c.expected.Type
	switch {
	case c.expects(ir.CalleeRole) && t.IsPointer(), t == nil, wanted == nil && !c.expects(ir.CalleeRole):
		return possible
	case t == wanted:
		return likely
	}
	return unlikely
}

// localWeight goes by how near the value was last mentioned. Few values are used twice, unless they are variables,
// and scalarized code uses values in the order in which it defines them.
func (c *completer) localWeight(local ir.Local) int {
	const unusedGain, reuseCost, successorCost = 8, 4, 2
	if c.isOperand(local) {
		return math.MinInt
	}
	distance, uses := c.lastMention(local)
	if local.Index() > 0 {
		before := c.fn.Local(local.Index() - 1)
		if other, used := c.lastMention(before); used > 0 && before.Type() == local.Type() {
			distance = min(distance, successorCost*other)
		}
	}
	switch {
	case uses == 0:
		return -distance / unusedGain
	case uses == 1 && !local.IsParam() && local.Instr().Op() != ir.Alloca:
		return -distance * reuseCost
	}
	return -distance
}

// lastMention counts the uses above the cursor, or for a phi all, and gives the distance in bytes to the last of
// those or to the definition.
func (c *completer) lastMention(local ir.Local) (distance, uses int) {
	const usesRead = 64
	last := local.NameSpan().Start
	for use := range local.Uses() {
		above := use.Span().Start < c.word.Start
		if uses == usesRead || !above && c.expected.Op != ir.Phi {
			break
		}
		uses++
		if above {
			last = use.Span().Start
		}
	}
	return max(c.word.Start-last, last-c.word.Start), uses
}

// isOperand reports whether the statement names the local already.
func (c *completer) isOperand(local ir.Local) bool {
	const operandsRead = 16
	name, operands := spelling(local), c.expected.Operands
	for _, v := range operands[max(0, len(operands)-operandsRead):] {
		if v.Text() == name {
			return !c.expected.Op.IsBinary() // as in a square
		}
	}
	return false
}

// blocks offers a phi its predecessors, and a branch the blocks ahead that nothing leads to yet.
func (c *completer) blocks() {
	if !c.inBody() || c.expected.Nested {
		return
	}
	here, inPhi := c.block(), c.expected.Op == ir.Phi
	offer := func(b ir.Block, chance chance) {
		name := spelling(b.Local())
		if !c.wants(name, chance) {
			return
		}
		if c.isOperand(b.Local()) {
			chance = max(chance, possible)
		}
		c.add(Candidate{Text: name, Kind: Block, chance: chance, weight: c.blockWeight(b, here)})
	}
	if inPhi && here.Valid() {
		for b := range here.Predecessors() {
			offer(b, likely)
		}
	}
	for b := range outwards(c.fn.NumBlocks(), here.Index()+1, c.fn.Block) {
		if inPhi {
			offer(b, unlikely)
		} else if b.Index() > 0 { // nothing may branch to the entry
			offer(b, likely)
		}
	}
}

// blockWeight goes by the nearest of the block and the branches to it, counted in blocks.
func (c *completer) blockWeight(b, here ir.Block) int {
	const usesRead, backwardCost = 64, 2
	distance, uses := b.Index()-here.Index(), 0
	if distance <= 0 {
		distance = backwardCost * (1 - distance)
	}
	for use := range b.Local().Uses() {
		if uses == usesRead {
			break
		} else if use.User().Op() != ir.Phi {
			uses++
			if back := here.Index() - use.User().Block().Index(); back >= 0 {
				distance = min(distance, 1+back)
			}
		}
	}
	if uses == 0 {
		return 1<<28 - distance
	}
	return -distance
}

// missingNames offers, where a statement starts, to define the values and labels that are used but not defined.
func (c *completer) missingNames() {
	if !c.inBody() {
		return
	}
	for v := range c.fn.Operands() {
		switch {
		case v.Kind() != ir.LocalRef || v.Local().Valid():
		case v.Type() == ir.Label:
			c.add(Candidate{Text: v.Text()[1:] + ":", Kind: Block, chance: likely})
		case c.sigil() != "":
			c.add(Candidate{Text: v.Text(), Kind: Variable, Detail: typeDetail(v.Type()), chance: likely})
		}
	}
}

// localsBefore counts the locals that are defined above the cursor.
func (c *completer) localsBefore() int {
	return sort.Search(c.fn.NumLocals(), func(i int) bool { return c.fn.Local(i).NameSpan().Start >= c.word.Start })
}

// outwards yields count items from the boundary before item from, one on each side in turn.
func outwards[T any](count, from int, item func(int) T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for up, down := min(from, count)-1, max(from, 0); up >= 0 || down < count; up, down = up-1, down+1 {
			if down < count && !yield(item(down)) || up >= 0 && !yield(item(up)) {
				return
			}
		}
	}
}

// spelling is a local's name with its sigil. It is made anew only where the text has none.
func spelling(local ir.Local) string {
	if written := local.NameSpan().Text(); hasSigil(written) && written != `%""` && !local.Block().Valid() {
		return written
	}
	return local.String()
}

func typeDetail(t *ir.Type) string {
	if t == nil {
		return ""
	}
	return t.String()
}
