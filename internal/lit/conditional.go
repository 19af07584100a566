package lit

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// maxConditions bounds the distinct conditions of one line whose every combination is tried.
const maxConditions = 4

// chooseBranches resolves "%if CONDITION %{ ... %} %else %{ ... %}". Only a test's configuration knows which features
// there are, so it gives the line for each way that its conditions can hold.
func chooseBranches(line Word) (variants []Word, whole bool) {
	if !strings.Contains(line.Text, "%if ") {
		return []Word{line}, true
	}
	c := chooser{}
	for c.way = 0; c.way < 1<<min(len(c.conditions), maxConditions); c.way++ {
		c.rest, c.out = line, builder{}
		if !c.text(true, 0) {
			return nil, false
		}
		variant := c.out.word()
		if !slices.ContainsFunc(variants, func(other Word) bool { return other.Text == variant.Text }) {
			variants = append(variants, variant)
		}
	}
	return variants, len(c.conditions) <= maxConditions
}

type chooser struct {
	conditions []string
	way        int // a bit for each condition that is false
	rest       Word
	out        builder
}

// text reads up to the end of the line or, in a branch, past its "%}". It reports whether that was well formed.
func (c *chooser) text(taken bool, depth int) bool {
	for c.rest.Text != "" && depth < ir.MaxDepth {
		length := 1
		switch {
		case depth > 0 && c.got("%}"):
			return true
		case c.got("%if "):
			if !c.conditional(taken, depth) {
				return false
			}
			continue
		case strings.HasPrefix(c.rest.Text, "%%"):
			length = 2
		}
		if taken {
			c.out.add(c.rest.slice(0, length))
		}
		c.rest = c.rest.after(length)
	}
	return depth == 0
}

func (c *chooser) conditional(taken bool, depth int) bool {
	condition, rest, found := c.rest.cut("%{")
	holds := c.holds(condition.trim().Text)
	c.rest = rest
	if !found || !c.text(taken && holds, depth+1) {
		return false
	}
	afterBranch := c.rest
	c.skipBlanks()
	if !c.got("%else") {
		c.rest = afterBranch
		return true
	}
	c.skipBlanks()
	return c.got("%{") && c.text(taken && !holds, depth+1)
}

// holds takes an expression as a whole, but knows that "!feature" is the opposite of "feature".
func (c *chooser) holds(condition string) bool {
	if feature, negated := strings.CutPrefix(condition, "!"); negated && !strings.ContainsAny(feature, "!&|") {
		return !c.holds(strings.TrimSpace(feature))
	}
	i := slices.Index(c.conditions, condition)
	if i < 0 && len(c.conditions) <= maxConditions {
		i, c.conditions = len(c.conditions), append(c.conditions, condition)
	}
	return i < 0 || c.way&(1<<i) == 0
}

func (c *chooser) got(token string) bool {
	found := strings.HasPrefix(c.rest.Text, token)
	if found {
		c.rest = c.rest.after(len(token))
	}
	return found
}

func (c *chooser) skipBlanks() {
	c.rest = c.rest.after(len(c.rest.Text) - len(strings.TrimLeft(c.rest.Text, " \t")))
}
