package lit

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/lit"
	"github.com/llegal/llegal/ir"
)

var unusedPrefix = &analysis.Analyzer{
	ID:       "lit/unused-prefix",
	Severity: analysis.Warning,
	Doc: analysis.Doc{
		Summary: "CHECK lines with a prefix that no RUN line gives to FileCheck.",
		Detail: "They check nothing. The first line of each prefix is reported. A word counts as a prefix if it holds `CHECK`, if it " +
			"differs from a used one only by a number, if one of its lines has a suffix, or if it is in capitals and a line looks like code. The rule is silent about prose such as " +
			"`NOTE:`, about a prefix that a disabled RUN line names, about the other versions' lines in a test that has one FileCheck and " +
			"lists each check for `V16`, `V17` and so on, and where lit's configuration may supply prefixes.",
		Fix: "Only in an editor, since llegal cannot tell which was meant: add the prefix to a FileCheck, or delete its lines.",
		Example: "; RUN: opt -S %s | FileCheck %s --check-prefix=OPT\ndefine i32 @f(i32 %x) {\n; OPT-LABEL: @f(\n; CHECK: ret i32 %x\n" +
			"  ret i32 %x\n}\n",
	},
}

// These bound a finding's related places and its menu.
const (
	maxRelated = 10
	maxChoices = 4
)

func checkPrefix(p *pass, dead survey, f *family) {
	if p.test.Open || p.full(unusedPrefix) || !f.isOfDirectives(dead.prefixes) || f.isProse() || f.isOfOtherVersion(p.test) {
		return
	}
	lines := "this line checks"
	if len(f.lines) > 1 {
		lines = fmt.Sprintf("its %d lines check", len(f.lines))
	}
	why := "no RUN line gives FileCheck the prefix " + shown(f.prefix)
	if len(p.test.Checkers) == 0 {
		why = "no RUN line has FileCheck read this file for the prefix " + shown(f.prefix)
	}
	d := p.report(unusedPrefix, f.lines[0].Word, "%s, so %s nothing", why, lines)
	for _, other := range f.lines[1:min(len(f.lines), maxRelated)] {
		d.See(other.Word, "this has the prefix too")
	}
	for _, c := range p.test.Checkers[:min(len(p.test.Checkers), maxChoices)] {
		offerPrefix(p, d, c, f.prefix)
	}
	d.Offer(fixes.Fix{Title: "Delete the lines of " + shown(f.prefix), Unsafe: true, Manual: true, Apply: func(e *fixes.Editor) {
		for _, line := range f.lines {
			e.Delete(line.Comment())
		}
	}})
}

func (f *family) isOfDirectives(live []string) bool {
	capitals := len(f.prefix) > 1 && f.prefix == strings.ToUpper(f.prefix)
	inSeries := len(stem(f.prefix)) > 2 && slices.ContainsFunc(live, func(other string) bool { return stem(other) == stem(f.prefix) })
	return inSeries || strings.Contains(f.prefix, lit.DefaultPrefix) || slices.ContainsFunc(f.lines, func(d *lit.Directive) bool {
		return d.Suffix != "" || capitals && looksLikeCode(d.Pattern.Text())
	})
}

// stem is a prefix without the number that ends it.
func stem(prefix string) string { return strings.TrimRight(prefix, "0123456789") }

// isOfOtherVersion recognizes a test that was copied for each version of a tool, and runs one column of a table. Nothing
// goes unchecked there:
//
//	; RUN: ... FileCheck %s --check-prefix=V16
//	; V16: Flags: 0
//	; V17: Flags: 1
func (f *family) isOfOtherVersion(test *lit.Test) bool {
	if len(test.Checkers) != 1 || len(f.lines) <= maxRepeats {
		return false
	}
	paired := 0
	for _, d := range f.lines {
		if hasLiveTwin(test.DirectivesIn(d.Word.Chunk), d) {
			paired++
		}
	}
	return 4*paired >= 3*len(f.lines)
}

// hasLiveTwin looks beside a directive, among those of its chunk, for a live one of its series that starts alike.
func hasLiveTwin(all []lit.Directive, d *lit.Directive) bool {
	const reach = 4
	opening := func(d *lit.Directive) string {
		word, _, _ := strings.Cut(strings.TrimSpace(d.Pattern.Text()), " ")
		return word
	}
	at := sort.Search(len(all), func(i int) bool { return all[i].Word.Start >= d.Word.Start })
	return d.Suffix == "" && slices.ContainsFunc(all[max(0, at-reach):min(len(all), at+reach+1)], func(other lit.Directive) bool {
		return other.Live && other.Prefix.Text() != stem(d.Prefix.Text()) && stem(other.Prefix.Text()) == stem(d.Prefix.Text()) && opening(&other) == opening(d)
	})
}

// offerPrefix adds a flag, which FileCheck joins with any others. The default prefix must then be named too.
func offerPrefix(p *pass, d *analysis.Diagnostic, c lit.Checker, prefix string) {
	if !c.Program.Valid() || c.Negated || c.Defaulted && len(c.Prefixes) > 0 {
		return
	}
	at, text := ir.Span{Chunk: c.Program.Chunk, Start: c.Program.End, End: c.Program.End}, " --check-prefix="+prefix
	if c.Defaulted {
		text = " --check-prefixes=" + lit.DefaultPrefix + "," + prefix
	}
	offset, _ := p.test.File.Offset(c.Program)
	line, _ := p.test.File.Text().Position(offset)
	fix := onRequest(turnOn(fmt.Sprintf("Add %s to the FileCheck on line %d", shown(prefix), line+1), at, text))
	if !slices.ContainsFunc(d.Fixes, func(other fixes.Fix) bool { return other.Title == fix.Title }) {
		d.Offer(fix)
	}
}
