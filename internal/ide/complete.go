package ide

import (
	"cmp"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

// Completions are the candidates for the word at the cursor, best first. Each keystroke needs a new list.
type Completions struct {
	// Replaces is the whole word. Inserts is its part before the cursor, with a closing quote that comes next.
	Replaces, Inserts Range
	Candidates        []Candidate
}

// A Candidate is one way to finish a word.
type Candidate struct {
	Text, Detail string
	// Doc is Markdown.
	Doc  string
	Kind Kind
	// Also are edits elsewhere that go with it.
	Also []ir.Edit

	// These rank it, in this order.
	match  match
	chance chance
	weight int // the greater goes first
}

// A match says how a candidate agrees with what is typed.
type match uint8

const (
	exact match = iota
	prefix
	prefixAfterSigil
	scattered
	noMatch
)

// A chance says how well a candidate suits the place.
type chance uint8

const (
	likely chance = iota
	possible
	unlikely
)

func likelyIf(suits bool) chance {
	if suits {
		return likely
	}
	return unlikely
}

const maxCandidates = 300

// A completer gathers candidates for what the parser expects at a place.
type completer struct {
	View
	place
	Completions
	expected ir.Expectation
	habits   habits
	previous string      // the token before the word, unless that is a local, a number or a numbered node
	named    release.Set // see releases

	offered map[string]bool
	counts  [noMatch][unlikely + 1]int
}

// Complete lists what may be written at an offset.
func (v View) Complete(offset int) Completions {
	at, ok := readPlace(v.cursorAt(offset))
	if !ok || startsNumber(at.typed) || v.isPatch(at.module) || v.hidesText(at) {
		return Completions{Replaces: Range{offset, offset}, Inserts: Range{offset, offset}}
	}
	c := &completer{View: v, place: at, expected: at.word.Expected(), offered: map[string]bool{}}
	c.Replaces = v.rangeOf(at.word)
	c.Inserts = Range{c.Replaces.Start, offset}
	if rest := at.word.Text()[len(at.typed):]; rest == `"` || rest == ":" {
		c.Inserts = c.Replaces
	}
	c.habits, c.previous = c.readHabits()
	c.gather()
	slices.SortStableFunc(c.Candidates, func(a, b Candidate) int {
		return cmp.Or(cmp.Compare(a.match, b.match), cmp.Compare(a.chance, b.chance), cmp.Compare(b.weight, a.weight))
	})
	c.Candidates = c.Candidates[:min(len(c.Candidates), maxCandidates)]
	c.yieldToWholeWord()
	return c.Completions
}

// hidesText reports whether the rest of the line has text that the parser was not shown, as the marks of a Markdown
// quote are. A word written there would land in front of them.
func (v View) hidesText(at place) bool {
	rest := ir.Span{Chunk: at.word.Chunk, Start: at.word.Start, End: at.line.End}
	r := v.rangeOf(rest)
	return v.file.Text().Slice(r.Start, r.End) != rest.Text()
}

func startsNumber(typed string) bool { return isNumber(typed) || strings.HasPrefix(typed, "-") }

// yieldToWholeWord leaves only longer words beside one that is typed in full, and no list if there is none. An editor
// would otherwise take the next Enter as a choice from it.
func (c *completer) yieldToWholeWord() {
	if len(c.Candidates) == 0 || c.Candidates[0].match != exact || c.typed != c.word.Text() {
		return
	}
	c.Candidates = slices.DeleteFunc(c.Candidates, func(candidate Candidate) bool { return candidate.match > prefix })
	if len(c.Candidates) == 1 && c.Candidates[0].Also == nil {
		c.Candidates = nil
	}
}

func (c *completer) gather() {
	if !c.expected.Reached { // an error earlier in the statement leaves only the sigil to go by
		c.expected.Roles = map[string]ir.Role{"%": ir.LocalRole, "@": ir.ConstantRole | ir.FunctionRole, "#": ir.GroupRole}[c.sigil()]
	}
	sources := [...]struct {
		roles  ir.Role
		sigil  string
		gather func()
	}{
		{ir.CalleeRole | ir.FunctionRole | ir.ConstantRole, "@", c.globals},
		{ir.LocalRole, "%", c.locals},
		{ir.BlockRole, "%", c.blocks},
		{ir.StatementRole, "%", c.missingNames},
		{ir.TypeRole, "%", c.namedTypes},
		{ir.GroupRole, "#", c.groups},
		{ir.ComdatRole, "$", c.comdats},
		{ir.AttachmentRole, "!", c.attachmentKinds},
		{ir.MetadataRole, "!", c.metadata},
		{ir.EntityRole, "!", c.metadataNames},
	}
	for _, source := range sources {
		if c.expects(source.roles) && (c.sigil() == "" || c.sigil() == source.sigil) {
			source.gather()
		}
	}
	c.keywords()
}

func (c *completer) expects(roles ir.Role) bool { return c.expected.Roles&roles != 0 }

func (c *completer) sigil() string {
	if hasSigil(c.typed) {
		return c.typed[:1]
	}
	return ""
}

// matchOf is loose, because the editor filters again.
func (c *completer) matchOf(text string) match {
	switch {
	case text == c.typed:
		return exact
	case strings.HasPrefix(text, c.typed):
		return prefix
	case hasSigil(text) && strings.HasPrefix(text[1:], c.typed):
		return prefixAfterSigil
	case holdsInOrder(text, c.typed):
		return scattered
	}
	return noMatch
}

// wants reports whether add would take a candidate, which spares the making of one. Of each rank it takes the first
// few hundred, so a source goes through its names from the nearest on.
func (c *completer) wants(text string, chance chance) bool {
	match := c.matchOf(text)
	return match != noMatch && c.counts[match][chance] < maxCandidates && !c.offered[text]
}

func (c *completer) add(candidate Candidate) {
	if !c.wants(candidate.Text, candidate.chance) {
		return
	}
	candidate.match, candidate.Detail = c.matchOf(candidate.Text), printable.Short(candidate.Detail, longestName)
	c.offered[candidate.Text] = true
	c.counts[candidate.match][candidate.chance]++
	c.Candidates = append(c.Candidates, candidate)
}
