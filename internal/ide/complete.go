package ide

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/ide/reference"
	"github.com/llegal/llegal/internal/llvm/attribute"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

// Completions are the candidates for the word at the cursor, best first.
type Completions struct {
	Replaces   Range
	Candidates []Candidate
	// Truncated says that typing more would bring other candidates.
	Truncated bool
}

// A Candidate is one way to finish a word.
type Candidate struct {
	Text, Detail string
	// Doc is Markdown.
	Doc  string
	Kind Kind
	// Also are edits elsewhere that go with it.
	Also []ir.Edit

	misfit bool // it does not have the type that is written before the cursor
}

const maxCandidates = 300

// A completer gathers candidates for a place.
type completer struct {
	View
	place
	Completions
}

// Complete lists what may be written at an offset.
func (v View) Complete(offset int) Completions {
	at, ok := readPlace(v.cursorAt(offset))
	if !ok {
		return Completions{Replaces: Range{offset, offset}}
	}
	c := &completer{View: v, place: at, Completions: Completions{Replaces: v.rangeOf(at.word)}}
	c.gather()
	slices.SortStableFunc(c.Candidates, func(a, b Candidate) int { return cmp.Compare(rank(a.misfit), rank(b.misfit)) })
	if len(c.Candidates) > maxCandidates {
		c.Candidates, c.Truncated = c.Candidates[:maxCandidates], true
	}
	return c.Completions
}

func rank(misfit bool) int {
	if misfit {
		return 1
	}
	return 0
}

func (c *completer) gather() {
	sigil := c.typed[:min(1, len(c.typed))]
	switch wants := c.wants(); {
	case sigil == "@":
		c.globals()
	case sigil == "#":
		c.groups()
	case sigil == "$":
		c.comdats()
	case sigil == "!":
		c.words(Metadata, reference.KeywordsStartingWith("!"))
	case wants == wantBlock:
		c.blocks()
	case wants == wantValue:
		c.values()
	case wants == wantOpcode:
		c.words(Keyword, ir.Words(ir.OpcodeWord))
	case wants == wantEntity:
		c.words(Keyword, strings.Fields("define declare attributes target source_filename"))
	case wants == wantAttribute:
		c.attributes(attribute.Attribute.Releases)
	default:
		c.words(Keyword, c.qualifiers())
		c.types()
	}
}

// matches is loose, because the editor filters and ranks again.
func (c *completer) matches(text string) bool {
	return len(c.Candidates) < 4*maxCandidates && holdsInOrder(text, c.typed)
}

func (c *completer) add(candidate Candidate) {
	c.Truncated = c.Truncated || len(c.Candidates) >= 4*maxCandidates-1
	if c.matches(candidate.Text) {
		candidate.Detail = printable.Short(candidate.Detail, longestName)
		c.Candidates = append(c.Candidates, candidate)
	}
}

func (c *completer) words(kind Kind, words []string) {
	for _, word := range words {
		entry, _ := reference.Keyword(word)
		c.add(Candidate{Text: word, Kind: kind, Detail: entry.Syntax, Doc: entry.Doc})
	}
}

// attributes offers those that may stand here in a release that the user named, or else in any.
func (c *completer) attributes(allowed func(attribute.Attribute) release.Set) {
	releases := cmp.Or(release.Of(c.doc.Pass(c.module).Target.Toolchain.Named()...), release.All)
	var words []string
	for a := range attribute.All() {
		if allowed(a)&releases != 0 {
			words = append(words, a.Name)
		}
	}
	c.words(Keyword, words)
}

func (c *completer) types() {
	common := strings.Fields("i1 i8 i16 i32 i64 half float double void label metadata bfloat token")
	if !c.module.TypedPointers() {
		common = slices.Insert(common, 0, "ptr")
	}
	c.words(Type, common)
	for chunk := range cmp.Or(c.module.Parent, c.module).HeaderChunks() {
		for _, def := range chunk.TypeDefs() {
			if c.matches(def.NameSpan.Text()) {
				c.add(Candidate{Text: def.NameSpan.Text(), Kind: Type, Detail: def.Type.Body()})
			}
		}
	}
}

func (c *completer) blocks() {
	if c.fn == nil {
		return
	}
	isPhi, offered := c.opcode() == "phi", map[ir.Block]bool{}
	offer := func(b ir.Block, misfit bool) {
		if !offered[b] {
			offered[b] = true
			c.add(Candidate{Text: b.String(), Kind: Block, misfit: misfit})
		}
	}
	if here := c.block(); isPhi && here.Valid() { // first, or a large function's other blocks would fill the list
		for b := range here.Predecessors() {
			offer(b, false)
		}
	}
	for b := range c.fn.Blocks() {
		if b.Index() > 0 || isPhi { // nothing may branch to the entry
			offer(b, isPhi)
		}
	}
}

// values offers the locals that dominate the cursor, nearest first, and then constants and attributes.
func (c *completer) values() {
	wanted := c.wantedType()
	if c.fn != nil && c.inBody() {
		here, graph, inPhi := c.block(), analysis.Flow.Of(c.doc.Pass(c.module), c.fn), c.opcode() == "phi"
		var misfits []ir.Local
		for i := c.fn.NumLocals() - 1; i >= 0; i-- {
			local := c.fn.Local(i)
			def := local.Instr()
			above := def.Span().End < c.statementStart()
			if local.Block().Valid() || def.Valid() && !inPhi && (!above || !graph.Dominates(def.Block(), here)) {
				continue
			} else if fits(local.Type(), wanted) {
				c.addLocal(local, false)
			} else {
				misfits = append(misfits, local)
			}
		}
		for _, local := range misfits {
			c.addLocal(local, true)
		}
	}
	c.words(Constant, constantsFor(wanted, c.module.TypedPointers()))
	if c.inParentheses() {
		c.attributes(func(a attribute.Attribute) release.Set { return a.Parameter })
	}
}

func (c *completer) addLocal(local ir.Local, misfit bool) {
	if name := local.String(); c.matches(name) {
		c.add(Candidate{Text: name, Kind: Variable, Detail: local.Type().String(), misfit: misfit})
	}
}

func fits(t *ir.Type, wanted string) bool { return strings.ReplaceAll(t.String(), " ", "") == wanted }

func constantsFor(wanted string, old bool) []string {
	list := []string{"poison", "undef", "zeroinitializer"}
	if old {
		list = list[1:]
	}
	if wanted == "i1" {
		return append([]string{"true", "false"}, list...)
	} else if strings.HasPrefix(wanted, "ptr") || strings.HasSuffix(wanted, "*") {
		return append([]string{"null"}, list...)
	}
	return list
}

func (c *completer) globals() {
	wanted, isCallee := c.wantedType(), c.isCallee()
	if isCallee {
		c.intrinsics(wanted)
	}
	var declared []Candidate
	declared, c.Candidates = c.Candidates, nil
	for g := range cmp.Or(c.module.Parent, c.module).Globals() {
		if name := g.NameSpan().Text(); g.NameSpan().Chunk == c.word.Chunk && g.NameSpan().Start == c.word.Start || !c.matches(name) {
			continue
		} else if isCallee && g.IsFunction() {
			c.add(Candidate{Text: name, Kind: Function, Detail: g.ValueType.String(), misfit: !fits(g.ValueType.Result(), wanted) && !fits(g.ValueType, wanted)})
		} else if !isCallee && !g.IsIntrinsic() {
			c.add(Candidate{Text: name, Kind: c.globalItem(g).Kind, Detail: g.ValueType.String(), misfit: g.IsFunction() || !fits(g.Type, wanted)})
		}
	}
	c.Candidates = append(c.Candidates, declared...)
}

func (c *completer) groups() {
	if c.wants() == wantOpcode {
		c.words(Keyword, reference.KeywordsStartingWith("#"))
		return
	}
	for chunk := range c.module.HeaderChunks() {
		for _, group := range chunk.AttrGroups() {
			_, body, _ := strings.Cut(group.Span.Text(), "=")
			c.add(Candidate{Text: fmt.Sprint("#", group.ID), Kind: Metadata, Detail: strings.TrimSpace(body)})
		}
	}
}

func (c *completer) comdats() {
	for chunk := range c.module.HeaderChunks() {
		for _, comdat := range chunk.Comdats() {
			c.add(Candidate{Text: comdat.NameSpan.Text(), Kind: Metadata, Detail: comdat.Kind})
		}
	}
}
