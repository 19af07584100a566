// Package passlog knows the spelling of what LLVM's tools print around IR when asked to dump it between passes:
// banners, the pass manager's trace, and patches. It works on strings, and knows no IR.
package passlog

import "strings"

// A Kind says what a banner announces.
type Kind uint8

// The kinds of banner. IR follows those up to [Continued], and none follows the others.
const (
	Start     Kind = iota // the input
	Before                // a pass is about to run
	After                 // a pass has run
	Continued             // one function's patch, of the pass in the banner before
	Unchanged             // a pass has run and changed nothing
	Unprinted             // a pass has run, and its result was filtered out or is gone
	Ignored               // a pass manager or an adaptor, which only runs other passes
)

// HasIR reports whether a banner of this kind heads IR.
func (k Kind) HasIR() bool { return k <= Continued }

// A Scope is the kind of thing that a pass runs on.
type Scope uint8

// The scopes. The legacy pass manager's banners leave it Unstated.
const (
	Unstated Scope = iota
	Module
	SCC
	Function
	Loop
)

// A Banner is a line such as "; *** IR Dump After GVNPass on main ***".
type Banner struct {
	Kind  Kind
	Scope Scope
	// Title is what stands between the stars.
	Title string
	Pass  string
	// Unit is the function of a function or loop pass, or the functions of an SCC with ", " between them. They are
	// spelled with no sigil, quotes or escapes.
	Unit string
	// Loop names a loop's header.
	Loop string
	// Lead is the comment sign before the stars: ';' for IR, '#' for machine code, or 0.
	Lead byte
	// End is where the banner ends in its line. The legacy pass manager may print IR right after it.
	End int
}

const (
	byteOrderMark = "\xef\xbb\xbf"
	// colourReset is what a coloured diagnostic leaves at the start of the next line.
	colourReset = "\x1b[0m"
)

// ParseBanner reads the banner that starts text, if one does.
func ParseBanner(text string) (b Banner, ok bool) {
	marked := strings.TrimPrefix(strings.TrimPrefix(text, byteOrderMark), colourReset)
	rest, ok := strings.CutPrefix(strings.TrimLeft(marked, ";# "), "*** ")
	if !ok {
		return b, false
	}
	start := len(text) - len(rest)
	title, tail, _ := strings.Cut(FirstLine(rest), " ***")
	b.Title, b.End = strings.TrimRight(title, " \t"), start+len(FirstLine(rest))-len(tail)
	if marked[0] == ';' || marked[0] == '#' {
		b.Lead = marked[0]
	}
	if !b.readTitle() {
		return Banner{}, false
	}
	if name, found := strings.CutPrefix(tail, " (function: "); found {
		b.Scope, b.Unit = Function, strings.TrimSuffix(name, ")")
	} else if name, found := strings.CutPrefix(tail, " (loop: "); found {
		b.Scope, b.Loop = Loop, strings.TrimSuffix(name, ")")
	}
	return b, true
}

var openings = [...]struct {
	text string
	kind Kind
}{
	{"IR Dump After ", After}, {"IR Dump Before ", Before}, {"IR Pass ", Unprinted}, {"IR Deleted After ", Unprinted},
	{"Dump of IR Before Last Pass ", Before}, {"Dump of Module IR Before Last Pass ", Before},
}

var closings = [...]struct {
	text string
	kind Kind
}{
	{" omitted because no change", Unchanged}, {" ignored", Ignored}, {" filtered out", Unprinted}, {" Filtered Out", Ignored},
	{" invalidated", Unprinted}, {" (invalidated)", Unprinted}, {" Started", Before},
}

func (b *Banner) readTitle() bool {
	for _, opening := range openings {
		subject, found := strings.CutPrefix(b.Title, opening.text)
		if !found {
			continue
		}
		b.Kind = opening.kind
		for _, closing := range closings {
			if cut, found := strings.CutSuffix(subject, closing.text); found && !strings.HasSuffix(cut, " on") {
				subject, b.Kind = cut, closing.kind
				break
			}
		}
		b.readSubject(subject)
		return true
	}
	switch {
	case b.Title == "Final LLVM Code input to ISel":
		b.Kind, b.Pass = Before, "instruction selection"
	case strings.HasPrefix(b.Title, "IR for function "):
		b.Kind = Continued
	default:
		return strings.HasPrefix(b.Title, "IR ")
	}
	return true
}

// readSubject reads "PASS on UNIT", or a legacy pass's "Its Description (flag)".
func (b *Banner) readSubject(subject string) {
	if number, pass, found := strings.Cut(subject, "-"); found && isNumber(number) { // -print-after-pass-number
		subject = pass
	}
	b.Pass = subject
	at := strings.LastIndex(subject, " on ")
	if at < 0 {
		return
	}
	unit := subject[at+len(" on "):]
	switch {
	case unit == "[module]":
		b.Scope = Module
	case strings.HasPrefix(unit, "(") && strings.HasSuffix(unit, ")"):
		b.Scope, b.Unit = SCC, unit[1:len(unit)-1]
	case strings.HasPrefix(unit, "loop %"):
		b.Scope = Loop
		b.Loop, b.Unit, _ = strings.Cut(unit[len("loop "):], " in function ")
	case strings.Contains(unit, "Loop at depth "): // up to LLVM 15
		_, blocks, _ := strings.Cut(unit, "containing: ")
		b.Scope = Loop
		b.Loop, _, _ = strings.Cut(blocks, "<")
	case strings.HasSuffix(unit, ")") && strings.Contains(unit, " ("): // the "on" is part of a description
		return
	default:
		b.Scope, b.Unit = Function, unit
	}
	b.Pass = subject[:at]
}

// ParseTrace reads a line of -debug-pass-manager or -print-pass-numbers that says that a pass is about to run, as the
// banner that would say that it ran unprinted.
func ParseTrace(line string) (b Banner, ok bool) {
	subject, ok := strings.CutPrefix(strings.TrimLeft(strings.TrimPrefix(line, colourReset), " "), "Running pass")
	if !ok {
		return b, false
	}
	subject = strings.TrimLeft(FirstLine(subject), ": 0123456789")
	for _, size := range [...]string{" instruction)", " instructions)", " node)", " nodes)"} {
		if at := strings.LastIndex(subject, " ("); at >= 0 && strings.HasSuffix(subject, size) {
			subject = subject[:at]
		}
	}
	b.Kind = Unprinted
	b.readSubject(subject)
	return b, true
}

// OnlyRunsOthers reports whether a pass is one of those that LLVM traces and never dumps, as they change nothing themselves.
func OnlyRunsOthers(pass string) bool {
	name, _, _ := strings.Cut(pass, "<")
	for _, suffix := range [...]string{
		"PassManager", "PassAdaptor", "AnalysisManagerProxy", "RepeatedPass", "InlinerWrapperPass", "VerifierPass", "WriterPass",
		"PrintModulePass", "AnalysisPass",
	} {
		if strings.HasSuffix(name, suffix) {
			return true
		}
	}
	return false
}

func isNumber(text string) bool { return text != "" && strings.TrimLeft(text, "0123456789") == "" }

// FirstLine is text up to its first line break.
func FirstLine(text string) string {
	if end := strings.IndexByte(text, '\n'); end >= 0 {
		text = text[:end]
	}
	if end := strings.IndexByte(text, '\r'); end >= 0 {
		return text[:end]
	}
	return text
}
