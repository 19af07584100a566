package syntax

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/ir"
)

// promises are the attributes that only tell the optimizer what it may assume, so that a program means the same without.
var promises = []string{
	"allocalign", "allockind", "allocptr", "captures", "dead_on_return", "dead_on_unwind", "initializes", "nocreateundeforpoison",
	"nodivergencesource", "nofpclass", "range", "writable",
}

func (r *reader) attributes(c *ir.Chunk) {
	needed := map[ir.Attr]bool{} // the members of groups that the fixes would leave empty, which LLVM refuses
	for _, group := range c.AttrGroups() {
		if r.losesAll(group) {
			for attr := range group.Attrs().All() {
				needed[attr] = true
			}
		}
	}
	for attr := range c.Span().Attrs().All() {
		name, span := r.unreadPart(attr)
		if name == "" {
			continue
		}
		switch text, ok := r.respell(attr); {
		case !ok || needed[attr]:
			r.use(name, span)
		case text == "":
			r.report(name, span, removal(attr.Span(), attr.Keyword()))
		default:
			r.report(name, span, replacement(attr.Span(), text))
		}
	}
}

// unreadPart is the construct in an attribute that a named release cannot read, or "".
func (r *reader) unreadPart(attr ir.Attr) (string, ir.Span) {
	keyword, span := attr.Keyword(), attr.Span()
	if keyword == "" {
		return "", span
	}
	form := construct.WithoutType(keyword)
	if span.End-span.Start > len(keyword) {
		form = construct.WithArgument(keyword)
	}
	for _, name := range [...]string{keyword, form} {
		if r.refuses(name) {
			return name, span
		}
	}
	if keyword != construct.MemoryAttribute {
		return "", span
	}
	for t := range span.Tokens() {
		if name := construct.Field(t.Text(), keyword); t.Kind == ir.TokenLabel && r.refuses(name) {
			return name, t.Span
		}
	}
	return "", span
}

// respell gives what the named releases read in an attribute's place, which may be nothing.
func (r *reader) respell(attr ir.Attr) (string, bool) {
	switch keyword := attr.Keyword(); {
	case keyword == "captures" && attr.Value() == "none":
		return "nocapture", true
	case renamed[keyword] != "":
		return renamed[keyword], true
	case keyword == "uwtable":
		return keyword, true // that is async, which has all that sync has
	case keyword == construct.MemoryAttribute:
		return readEffects(attr).spell(!r.refuses(keyword)), true
	default:
		return "", slices.Contains(promises, keyword)
	}
}

func (r *reader) losesAll(group ir.AttrGroup) bool {
	for attr := range group.Attrs().All() {
		name, _ := r.unreadPart(attr)
		if text, ok := r.respell(attr); name == "" || !ok || text != "" {
			return false
		}
	}
	return true
}

// An access is a set of reading and writing.
type access uint8

var accessNames = []string{"none", "read", "write", "readwrite"}

// effects are what memory(...) allows, for the three kinds of memory that every release tells apart.
type effects struct{ other, arguments, inaccessible access }

// readEffects counts errno as other memory and a target's state as inaccessible, as releases without them do.
func readEffects(attr ir.Attr) effects {
	stated, location := map[string]access{}, ""
	for t := range attr.Span().Tokens() {
		if i := slices.Index(accessNames, t.Text()); i >= 0 {
			stated[location], location = access(i), ""
		} else if t.Kind == ir.TokenLabel {
			location = t.Name()
		}
	}
	of := func(location string) access {
		if a, ok := stated[location]; ok {
			return a
		}
		return stated[""]
	}
	return effects{
		other:        stated[""] | stated["errnomem"],
		arguments:    of("argmem"),
		inaccessible: of("inaccessiblemem") | stated["target_mem"] | stated["target_mem0"] | stated["target_mem1"],
	}
}

func (e effects) spell(asMemory bool) string {
	if !asMemory {
		return e.asKeywords()
	}
	var parts []string
	if e.other != 0 || e == (effects{}) {
		parts = append(parts, accessNames[e.other])
	}
	if e.arguments != e.other {
		parts = append(parts, "argmem: "+accessNames[e.arguments])
	}
	if e.inaccessible != e.other {
		parts = append(parts, "inaccessiblemem: "+accessNames[e.inaccessible])
	}
	return "memory(" + strings.Join(parts, ", ") + ")"
}

// asKeywords allows at least the effects, with the attributes that memory(...) replaced.
func (e effects) asKeywords() string {
	where := ""
	switch {
	case e.other != 0:
	case e.arguments != 0 && e.inaccessible != 0:
		where = "inaccessiblemem_or_argmemonly"
	case e.arguments != 0:
		where = "argmemonly"
	case e.inaccessible != 0:
		where = "inaccessiblememonly"
	}
	how := [...]string{"readnone", "readonly", "writeonly", ""}[e.other|e.arguments|e.inaccessible]
	return strings.TrimSpace(where + " " + how)
}
