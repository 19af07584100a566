package ir

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/base/passlog"
)

// A section is the run of pieces that makes one module, or one stretch of text that is not IR.
type section struct {
	first, end             int
	heading                string // a part's name, or text that starts with a banner
	dump, partial, foreign bool
}

func (s section) title() string {
	if !s.dump {
		return s.heading
	}
	banner, _ := passlog.ParseBanner(s.heading)
	return banner.Title
}

// A layout is a text in sections. Its pieces are the text's, with those of a dump divided where a log starts.
type layout struct {
	pieces   []*piece
	sections []section
}

func layOut(pieces []*piece) layout {
	splitFile := slices.ContainsFunc(pieces, func(p *piece) bool {
		return p.class == classPart && (strings.HasSuffix(partName(p.text), ".ll") || strings.Contains(pieces[0].text, "split-file"))
	})
	isMarker := func(p *piece) bool {
		return p.class == classBanner || p.class == classQuietBanner || p.class == classPart && splitFile
	}
	markers := 0
	for _, p := range pieces {
		if isMarker(p) {
			markers++
		}
	}
	if markers == 0 {
		return layout{pieces, []section{{end: len(pieces)}}}
	}
	l := layout{make([]*piece, 0, len(pieces)), make([]section, 0, markers+1)}
	for rest := pieces; len(rest) > 0; {
		own := rest
		if next := slices.IndexFunc(rest[1:], isMarker); next >= 0 {
			own = rest[:next+1]
		}
		rest = rest[len(own):]
		switch head := own[0]; {
		case head.class == classPart && splitFile:
			l.append(own, section{heading: partName(head.text), foreign: !strings.HasSuffix(partName(head.text), ".ll")})
		case head.class == classBanner:
			l.appendDump(own)
		case head.class == classQuietBanner:
			l.append(own, section{foreign: true})
		default:
			l.append(own, section{foreign: isPreamble(own, rest[0])})
		}
	}
	return l
}

// isPreamble reports whether what stands before the first marker is no module: it holds no entity, or starts as a log.
func isPreamble(pieces []*piece, marker *piece) bool {
	text := strings.TrimPrefix(pieces[0].text, byteOrderMark)
	return pieces[0].class == classNone && (len(pieces) == 1 || marker.class != classPart && logStart(text, 0, true) < len(text))
}

func (l *layout) append(pieces []*piece, s section) {
	if len(pieces) > 0 {
		s.first, s.end = len(l.pieces), len(l.pieces)+len(pieces)
		l.pieces, l.sections = append(l.pieces, pieces...), append(l.sections, s)
	}
}
