package ir

// A pass dump is a log: between the sections of IR stand diagnostics, traces, machine code and whatever else a tool
// printed. LLVM prints each section in one go, so its IR ends at the first line, outside a function, that LLVM's printer
// would not write. All from there to the next banner is log. That needs no list of what logs hold.

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/base/passlog"
)

// A division is a piece of a dump as two: the IR that it starts with, and the log after that. Either may be nil.
type division struct{ ir, log *piece }

// undivided is shared by the pieces that are IR as they stand.
var undivided = &division{}

// appendDump adds the section that pieces hold from its banner on, and the log that follows it.
func (l *layout) appendDump(pieces []*piece) {
	var kept, log []*piece
	for i, p := range pieces {
		d := p.divided()
		if d == undivided {
			kept = pieces[: i+1 : i+1]
			continue
		}
		if d.ir != nil {
			kept = append(kept, d.ir)
		}
		if d.log != nil {
			log = append(log, d.log)
		}
		log = append(log, pieces[i+1:]...)
		break
	}
	if len(kept) == 0 || len(kept) == 1 && !kept[0].defines && !holdsCode(kept[0].text) {
		l.append(pieces, section{foreign: true})
		return
	}
	l.append(kept, section{heading: pieces[0].text, dump: true, partial: !isWhole(kept) || interrupts(log)})
	l.append(log, section{foreign: true})
}

// isWhole reports whether a section shows all of a module. Under -filter-print-funcs, that of a module pass does not.
func isWhole(pieces []*piece) bool {
	if slices.ContainsFunc(pieces, func(p *piece) bool { return p.class == classEnv || p.class == classOther }) {
		return true
	}
	if !slices.ContainsFunc(pieces, func(p *piece) bool { return p.text[0] == '@' }) {
		return false
	}
	banner, _ := passlog.ParseBanner(pieces[0].text)
	return banner.Scope == passlog.Module || banner.Kind == passlog.Start
}

// findStaleGroups notes the attribute groups that a partial section must not take from its parent. LLVM numbers them
// afresh for each section, so a number holds only if the parent's header of the same function has it too.
func (m *Module) findStaleGroups() {
	var used, confirmed uint64
	for _, c := range m.chunks {
		for attr := range c.Span().Attrs().All() {
			id, isGroup := attr.Group()
			if !isGroup {
				continue
			}
			used |= 1 << min(id, 63)
			g := c.GlobalAt(attr.Span().Start)
			if g != nil && g.HeaderSpan().Contains(attr.Span()) && hasGroup(m.Parent.Global(g.Name), id) && id < 63 {
				confirmed |= 1 << id
			}
		}
	}
	m.staleGroups = used &^ confirmed
}

func hasGroup(g *Global, id uint32) bool {
	if g == nil {
		return false
	}
	for attr := range g.HeaderSpan().Attrs().All() {
		if own, isGroup := attr.Group(); isGroup && own == id {
			return true
		}
	}
	return false
}

// interrupts reports whether what was taken for a log holds more of the section's definitions.
func interrupts(log []*piece) bool {
	defines := func(p *piece) bool {
		return p.class == classFunction || p.class == classSymbol || p.class == classMetadata
	}
	return slices.ContainsFunc(log, defines) && !slices.ContainsFunc(log, func(p *piece) bool { return strings.Contains(p.text, moduleID) })
}

// holdsCode reports whether anything but comments stands below the first line.
func holdsCode(text string) bool {
	for line := range strings.Lines(text[len(firstLine(text)):]) {
		if line = strings.TrimSpace(line); line != "" && line[0] != ';' {
			return true
		}
	}
	return false
}

func (p *piece) divided() *division {
	if p.division.Load() == nil {
		p.division.CompareAndSwap(nil, divide(p))
	}
	return p.division.Load()
}

func divide(p *piece) *division {
	text := p.text
	var end int
	if p.class == classBanner {
		banner, _ := passlog.ParseBanner(text)
		start, patch := passlog.CutPatch(text)
		switch {
		case banner.Lead == '#' || strings.Contains(string(patch), "# Machine code for "):
			return &division{log: p}
		case patch != "":
			return p.divideAt(text[:start]+patch.Masked(), classBanner)
		case startsWithWord(text[banner.End:], "define"): // the legacy pass manager may leave out the line break
			text = strings.Repeat(" ", banner.End) + text[banner.End:]
			return p.divideAt(text[:logStart(text, functionEnd(text, 0), false)], classFunction)
		}
		end = logStart(text, len(firstLine(text)), true)
	} else if p.class != classFunction {
		end = logStart(text, 0, false)
	} else {
		end = logStart(text, functionEnd(text, 0), false)
	}
	if end == len(text) {
		return undivided
	}
	return p.divideAt(text[:end], p.class)
}

// divideAt takes the text that is to be parsed in place of the start of the piece.
func (p *piece) divideAt(text string, class pieceClass) *division {
	d := &division{}
	if text != "" {
		cuts, _ := slices.BinarySearch(p.cuts, uint32(len(text)))
		defines := p.defines && strings.Contains(text, "define ")
		d.ir = &piece{text: text, class: class, defines: defines, lines: p.lines, cuts: p.cuts[:cuts]}
	}
	if len(text) < len(p.text) {
		d.log = &piece{text: p.text[len(text):]}
	}
	return d
}

// functionEnd is the start of the line after the "}" that ends the function in which at lies.
func functionEnd(text string, at int) int {
	if brace := strings.Index(text[at:], "\n}"); brace >= 0 {
		if end := strings.IndexByte(text[at+brace+1:], '\n'); end >= 0 {
			return at + brace + end + 2
		}
	}
	return len(text)
}

// moduleID starts a printed module. Anywhere but below a banner, it is the tool's output, sent to the same file.
const moduleID = "; ModuleID = "

// logStart finds the first line of log from at on, which lies outside any function.
func logStart(text string, at int, belowBanner bool) int {
	for at < len(text) {
		line, _, _ := strings.Cut(text[at:], "\n")
		next := min(len(text), at+len(line)+1)
		switch line = strings.TrimRight(line, " \t\r"); {
		case line == "":
		case strings.HasPrefix(line, moduleID) && !belowBanner:
			return at
		case line[0] == ';' || belowBanner && strings.HasPrefix(line, " (loop: "):
		case classify(line) == classFunction:
			next, belowBanner = functionEnd(text, at), false
		case classify(line) != classNone || looksLikeBody(line):
			belowBanner = false
		default:
			return at
		}
		at = next
	}
	return len(text)
}

// looksLikeBody reports whether a line that is not blank may be one of a block, as in the dump of a loop.
func looksLikeBody(line string) bool {
	code := skipBlanks(line)
	switch first := code[0]; {
	case strings.IndexByte("%]};", first) >= 0 || code == "..." || strings.HasPrefix(code, "#dbg_") || strings.HasPrefix(code, "uselistorder"):
		return true
	case len(code) < len(line):
		return 'a' <= first && first <= 'z'
	case first == '"':
		return strings.Contains(code, `":`)
	}
	end := 0
	for end < len(code) && isNameByte(code[end]) {
		end++
	}
	rest, isLabel := strings.CutPrefix(code[end:], ":")
	return isLabel && end > 0 && (rest == "" || strings.HasPrefix(skipBlanks(rest), ";"))
}
