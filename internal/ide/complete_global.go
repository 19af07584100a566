package ide

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

const recentGlobals = 8

// globals offers those in recent use, and then the others from the nearest on.
func (c *completer) globals() {
	isCallee := c.expects(ir.CalleeRole)
	if t := c.expected.Type; t != nil && !t.IsPointer() && c.sigil() == "" {
		return
	}
	var recent []*ir.Global
	for i, name := range c.habits.recent("@") {
		g := c.module.Global(name[1:])
		c.addGlobal(g, max(0, recentGlobals-i)*recentGlobals)
		if i < recentGlobals {
			recent = append(recent, g)
		}
	}
	chunks := cmp.Or(c.module.Parent, c.module).Chunks()
	var before *ir.Global
	for chunk := range outwards(len(chunks), slices.Index(chunks, c.word.Chunk)+1, func(i int) *ir.Chunk { return chunks[i] }) {
		for _, g := range chunk.Globals() {
			c.addGlobal(g, successorWeight(before, recent))
			before = g
		}
		if len(c.typed) <= 1 && c.counts[prefix][likely] == maxCandidates { // nothing further away would be listed
			break
		}
	}
	if isCallee {
		c.intrinsics()
	}
}

// successorWeight favours what is written next after a global in recent use, since compilers emit them in order of use.
func successorWeight(before *ir.Global, recent []*ir.Global) int {
	if i := slices.Index(recent, before); i >= 0 && before != nil {
		return (recentGlobals-i)*recentGlobals + 1
	}
	return 0
}

func (c *completer) addGlobal(g *ir.Global, weight int) {
	if g == nil || g.Name == "" {
		return
	}
	chance, fits := c.globalChance(g)
	if c.fn != nil && g == c.fn.Global {
		weight = 0 // its own header is no use of it
	}
	if name := g.NameSpan(); fits && c.wants(name.Text(), chance) && (name.Chunk != c.word.Chunk || name.Start != c.word.Start) {
		c.add(Candidate{Text: name.Text(), Kind: c.globalItem(g).Kind, Detail: typeDetail(g.ValueType), chance: chance, weight: weight})
	}
}

func (c *completer) globalChance(g *ir.Global) (_ chance, fits bool) {
	e := c.expected
	switch {
	case c.expects(ir.CalleeRole):
		returns := g.ValueType.Result() == e.Stated && !g.ValueType.IsVariadic()
		return likelyIf(returns || g.ValueType == e.Stated), !g.IsVariable()
	case c.expects(ir.FunctionRole):
		return likelyIf(g.IsFunction()), true
	case g.Type != e.Type:
		return unlikely, !g.IsIntrinsic()
	case g.IsFunction() && e.Op != ir.Bad:
		return possible, !g.IsIntrinsic()
	case g.IsVariable() && c.sigil() == "" && c.expects(ir.LocalRole):
		return possible, !g.IsIntrinsic()
	}
	return likely, !g.IsIntrinsic()
}

// groups offers first the one after the highest in recent use, as LLVM numbers them in order of use.
func (c *completer) groups() {
	var all []ir.AttrGroup
	for chunk := range cmp.Or(c.module.Parent, c.module).HeaderChunks() {
		all = append(all, chunk.AttrGroups()...)
	}
	isCall := c.expected.Op.IsCall()
	for i, group := range all {
		name := fmt.Sprint("#", group.ID)
		weight := 2 * c.habits[name].recency()
		if previous := c.habits[fmt.Sprint("#", group.ID-1)]; weight == 0 {
			weight = 2*previous.recency() + 1
		}
		if isCall && weight == 1 { // the groups of calls come last
			weight = i - len(all)
		}
		_, body, _ := strings.Cut(group.Span.Text(), "=")
		c.add(Candidate{Text: name, Kind: Metadata, Detail: strings.TrimSpace(body), chance: possible, weight: weight})
	}
}

func (c *completer) comdats() {
	for chunk := range c.module.HeaderChunks() {
		for _, comdat := range chunk.Comdats() {
			c.add(Candidate{Text: comdat.NameSpan.Text(), Kind: Metadata, Detail: comdat.Kind, weight: c.habits[comdat.NameSpan.Text()].recency()})
		}
	}
}
