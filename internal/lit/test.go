package lit

import (
	"iter"
	"maps"
	"strings"

	"github.com/llegal/llegal/ir"
)

// A Test is one version of a file that has RUN lines. Its methods must not run at the same time.
type Test struct {
	*Script
	File     *ir.File
	Checkers []Checker
	// Open says that the test may have prefixes that its RUN lines do not show.
	Open bool

	scanner
	scanned, earlier map[*ir.Chunk][]Directive
}

// Read gives nil for a file with no RUN line. Given the test of an earlier version, which may be nil, it reuses the
// directives of the chunks that are the same.
func Read(file *ir.File, previous *Test) *Test {
	script := ReadScript(file.Notes())
	if script == nil {
		return nil
	}
	t := &Test{Script: script, File: file, scanned: map[*ir.Chunk][]Directive{}}
	t.scanner = scanner{map[string]Checkers{}, map[string]bool{"COM": true, "RUN": true}}
	t.Checkers, t.Open = script.checkers(t.partNames())
	for i, c := range t.Checkers {
		t.Open = t.Open || c.Open
		if c.Defaulted {
			t.prefixes[DefaultPrefix] |= 1 << i
		}
		for _, prefix := range c.Prefixes {
			t.prefixes[prefix.Text] |= 1 << i
		}
		for _, prefix := range c.commentPrefixes {
			t.comments[prefix.Text] = true
		}
	}
	if previous != nil && maps.Equal(t.prefixes, previous.prefixes) && maps.Equal(t.comments, previous.comments) {
		t.earlier = previous.scanned
	}
	return t
}

// Prefixes yields those that the RUN lines use, in their order, and perhaps more than once.
func (t *Test) Prefixes() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, c := range t.Checkers {
			if c.Defaulted && !yield(DefaultPrefix) {
				return
			}
			for _, prefix := range c.Prefixes {
				if !yield(prefix.Text) {
					return
				}
			}
		}
	}
}

// Uses reports whether a RUN line uses a prefix.
func (t *Test) Uses(prefix string) bool { return t.prefixes[prefix] != 0 }

// WouldRead is the first word that FileCheck would take for a directive if it were given a prefix, such as a label of
// that name. It is not valid if there is none.
func (t *Test) WouldRead(prefix string) ir.Span {
	s := scanner{map[string]Checkers{prefix: 1}, t.comments}
	for chunk := range t.chunks() {
		for _, d := range s.scan(chunk) {
			if d.Live {
				return d.Word
			}
		}
	}
	return ir.Span{}
}

// DirectivesIn lists the directives of one chunk, live or not. They must not be changed.
func (t *Test) DirectivesIn(chunk *ir.Chunk) []Directive {
	list, known := t.scanned[chunk]
	if known {
		return list
	}
	list, known = t.earlier[chunk]
	if !known {
		list = t.scan(chunk)
	}
	t.scanned[chunk] = list
	return list
}

// Directives yields every directive in text order, with the checkers that read it.
func (t *Test) Directives() iter.Seq2[*Directive, Checkers] {
	return func(yield func(*Directive, Checkers) bool) {
		readers := t.readersOf("")
		for chunk := range t.chunks() {
			if part := partName(chunk); part != "" {
				readers = t.readersOf(part)
			}
			list := t.DirectivesIn(chunk)
			for i := range list {
				var checkers Checkers
				if list[i].Live {
					checkers = list[i].checkers & readers
				}
				if !yield(&list[i], checkers) {
					return
				}
			}
		}
	}
}

func (t *Test) readersOf(part string) (readers Checkers) {
	for i, c := range t.Checkers {
		if c.Part == "" || c.Part == part {
			readers |= 1 << i
		}
	}
	return readers
}

// chunks yields the file's chunks, each with its module, which is nil in text that is not IR.
func (t *Test) chunks() iter.Seq2[*ir.Chunk, *ir.Module] {
	return func(yield func(*ir.Chunk, *ir.Module) bool) {
		for offset := 0; offset < t.File.Text().Len(); {
			at, module := t.File.At(offset)
			if !yield(at.Chunk, module) {
				return
			}
			offset += at.Chunk.Span().End
		}
	}
}

// partNames lists the parts that split-file makes, whether or not they are IR.
func (t *Test) partNames() (names []string) {
	for _, pipeline := range t.Pipelines {
		if len(pipeline) == 0 || !strings.HasPrefix(pipeline[0].Tool(), "split-file") {
			continue
		}
		for chunk := range t.chunks() {
			if name := partName(chunk); name != "" {
				names = append(names, name)
			}
		}
		break
	}
	return names
}

// partName is the name in the marker that starts a chunk, or "".
func partName(chunk *ir.Chunk) string {
	for _, marker := range [...]string{";--- ", "//--- ", "#--- "} {
		if strings.HasPrefix(chunk.Span().Text(), marker) {
			return strings.TrimSpace(chunk.Span().Line().Text()[len(marker):])
		}
	}
	return ""
}
