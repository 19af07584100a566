package ir

import (
	"slices"
	"strings"
)

// A section is the run of pieces that makes one module, or one stretch of text that is not IR.
type section struct {
	first, end             int
	title                  string
	dump, partial, foreign bool
}

func sections(pieces []*piece) []section {
	splitFile := slices.ContainsFunc(pieces, func(p *piece) bool {
		return p.class == classPart && (strings.HasSuffix(partName(p.text), ".ll") || strings.Contains(pieces[0].text, "split-file"))
	})
	var list []section
	first := 0
	for i, p := range pieces {
		if i > 0 && (p.class == classBanner || p.class == classPart && splitFile) {
			list = append(list, describeSection(pieces, first, i, splitFile))
			first = i
		}
	}
	return append(list, describeSection(pieces, first, len(pieces), splitFile))
}

func describeSection(pieces []*piece, first, end int, splitFile bool) section {
	s, head := section{first: first, end: end}, pieces[first]
	switch {
	case head.class == classPart && splitFile:
		s.title = partName(head.text)
		s.foreign = !strings.HasSuffix(s.title, ".ll")
	case head.class == classBanner:
		banner := strings.TrimPrefix(firstLine(head.text), byteOrderMark)
		s.title, s.dump = strings.Trim(banner, ";#*: \t"), true
		s.foreign = banner[0] == '#' || strings.Contains(head.text, "\n# Machine code for")
		s.partial = !strings.Contains(banner, "[module]") && !slices.ContainsFunc(pieces[first:end], func(p *piece) bool {
			return p.class == classEnv || p.class == classOther
		})
	default: // what stands before a first marker is a preamble, unless it holds an entity
		s.foreign = end < len(pieces) && end == 1 && head.class == classNone
	}
	return s
}
