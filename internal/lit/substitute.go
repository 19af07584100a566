package lit

import (
	"strings"

	"github.com/llegal/llegal/ir"
)

// ThisFile is how a command spells the test itself, whichever of lit's names for it was written.
const ThisFile = "%s"

// maxExpanded bounds the bytes that a script's substitutions may write. Each DEFINE line can double them.
const maxExpanded = 1 << 18

// aliases give one spelling to each file. What lit or its configuration would fill in is otherwise left as it is.
var aliases = [...]struct{ written, means string }{
	{"%/s", ThisFile}, {"%{s:real}", ThisFile}, {"%{/s:real}", ThisFile},
	{"%S/%{s:basename}", ThisFile}, {"%p/%{s:basename}", ThisFile}, {"%S/%basename_t", ThisFile}, {"%p/%basename_t", ThisFile},
	{"%/t", "%t"}, {"%{t:real}", "%t"}, {"%{/t:real}", "%t"},
}

// substitutions are those that DEFINE and REDEFINE lines have made so far.
type substitutions struct {
	values map[string]Word
	room   int // what is left of maxExpanded
}

func newSubstitutions() *substitutions { return &substitutions{map[string]Word{}, maxExpanded} }

// define reads "%{name} = value". A value is expanded where it is used, so it sees a later REDEFINE.
func (s *substitutions) define(body Word) {
	if name, value, found := body.cut("="); found {
		s.values[name.trim().Text] = value.trim()
	}
}

// expand gives each command that a line can become, and whether that is all of them.
func (s *substitutions) expand(line Word) (variants []Word, whole bool) {
	var out builder
	if !s.write(&out, line, 0) {
		return nil, false
	}
	variants, whole = chooseBranches(out.word())
	for i, variant := range variants {
		s.room -= len(variant.Text)
		if s.room < 0 {
			return variants[:i], false
		}
	}
	return variants, whole
}

// write reports false for a substitution that holds itself, or that is past the limit.
func (s *substitutions) write(out *builder, text Word, depth int) bool {
	s.room -= len(text.Text) + 1
	if s.room < 0 || depth > min(len(s.values), ir.MaxDepth) {
		return false
	}
	for {
		at := strings.IndexByte(text.Text, '%')
		if at < 0 {
			out.add(text)
			return true
		}
		out.add(text.slice(0, at))
		text = text.after(at)
		name := substitutionName(text.Text)
		if value, defined := s.values[name]; defined && name != "" {
			if !s.write(out, value, depth+1) {
				return false
			}
			text = text.after(len(name))
			continue
		}
		length, means := builtIn(text.Text)
		if means == "" {
			out.add(text.slice(0, length))
		}
		out.addText(means)
		text = text.after(length)
	}
}

// substitutionName is the "%{name}" that starts text, or "".
func substitutionName(text string) string {
	if !strings.HasPrefix(text, "%{") {
		return ""
	}
	end := 2
	for end < len(text) && (isWordByte(text[end]) || text[end] == ':') {
		end++
	}
	if !strings.HasPrefix(text[end:], "}") {
		return ""
	}
	return text[:end+1]
}

// builtIn reads what starts with a percent sign. It means "" if it stays as it is.
func builtIn(text string) (length int, means string) {
	const longestLineNumber = len("%(line + 1000000)")
	if strings.HasPrefix(text, "%%") {
		return 2, ""
	}
	if end := strings.IndexByte(text[:min(len(text), longestLineNumber)], ')'); end >= 0 && strings.HasPrefix(text, "%(line") {
		return end + 1, "0"
	}
	for _, alias := range aliases {
		if strings.HasPrefix(text, alias.written) {
			return len(alias.written), alias.means
		}
	}
	return 1, ""
}
