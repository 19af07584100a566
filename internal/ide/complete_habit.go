package ide

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// habits say how the text just above the cursor uses each token. IR repeats itself, so they rank what types cannot.
type habits map[string]habit

type habit struct {
	count, last int // last grows towards the cursor
	// These count only the uses that follow the same token as the cursor does.
	countHere, lastHere int
	class               ir.WordClass
	attached            bool // it is the kind of an attachment
}

const habitReach = 16 << 10 // bytes

// frequency ranks a keyword.
func (h habit) frequency() int { return 16*h.countHere + h.count }

// recency ranks a name.
func (h habit) recency() int {
	if h.countHere > 0 {
		return habitReach + h.lastHere
	}
	return h.last
}

func (c *completer) readHabits() (_ habits, previous string) {
	start := max(0, c.Replaces.Start-habitReach)
	text := c.file.Text().Slice(start, c.Replaces.Start)
	if start > 0 {
		text = text[strings.IndexByte(text, '\n')+1:]
	}
	type use struct {
		text, after string
		class       ir.WordClass
		attached    bool
	}
	var uses []use
	before := ""
	for t := range ir.Lex(text) {
		spelling := t.Text()
		if t.Kind == ir.TokenComment {
			continue
		} else if t.Kind != ir.TokenPunct && c.matchOf(spelling) != noMatch {
			uses = append(uses, use{spelling, before, t.Class, t.Kind == ir.TokenMetadataName && strings.HasPrefix(text[t.End:], " !")})
		}
		before = spelling
		if t.Kind == ir.TokenLocal || t.Kind == ir.TokenInt || t.Kind == ir.TokenMetadataID {
			before = "" // which one it is says nothing of what comes next
		}
	}
	found := habits{}
	for i, u := range uses {
		h := found[u.text]
		h.count, h.last, h.class, h.attached = h.count+1, i+1, u.class, u.attached
		if u.after == before {
			h.countHere, h.lastHere = h.countHere+1, i+1
		}
		found[u.text] = h
	}
	return found, before
}

// recent lists the tokens with a sigil, the most recent first.
func (h habits) recent(sigil string) (list []string) {
	for text := range h {
		if strings.HasPrefix(text, sigil) {
			list = append(list, text)
		}
	}
	slices.SortFunc(list, func(a, b string) int { return h[b].recency() - h[a].recency() })
	return list
}
