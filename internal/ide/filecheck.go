package ide

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/lit"
	"github.com/llegal/llegal/ir"
)

// A checkName is a FileCheck prefix or variable, with all of its mentions.
type checkName struct {
	at       ir.Span
	isPrefix bool
	mentions []lit.Variable // a prefix is defined where a RUN line names it
}

// checkNameAt finds the prefix or variable at an offset, in a directive or on a RUN line.
func (v View) checkNameAt(offset int) (name checkName, found bool) {
	test := v.doc.Test()
	if test == nil {
		return name, false
	}
	c := v.cursorAt(offset)
	for span, role := range checkWords(test, c.line) {
		if span.Start <= c.at.Start && c.at.Start <= span.End && (role.isPrefix || role.isVariable) {
			name.at, name.isPrefix, found = span, role.isPrefix, true
		}
	}
	switch {
	case !found:
	case name.isPrefix:
		name.mentions = prefixMentions(test, name.at.Text())
	default:
		for _, web := range test.Webs(name.at.Text()) {
			if slices.ContainsFunc(web, func(m lit.Variable) bool { return m.Span == name.at }) {
				name.mentions = web
			}
		}
	}
	return name, found
}

func prefixMentions(test *lit.Test, prefix string) (list []lit.Variable) {
	for _, c := range test.Checkers {
		for _, named := range c.Prefixes {
			if mention := (lit.Variable{Span: named.Span, Defines: true}); named.Text == prefix && named.Span.Valid() && !slices.Contains(list, mention) {
				list = append(list, mention)
			}
		}
	}
	for d := range test.Directives() {
		if d.Prefix.Text() == prefix && (d.Colon || d.Suffix != "") {
			list = append(list, lit.Variable{Span: d.Prefix})
		}
	}
	return list
}

// definitionOf is the definition at the cursor or last before it, or else the first. That of the default prefix is the
// FileCheck that is given no other.
func (v View) definitionOf(name checkName) (definition ir.Span) {
	here := v.rangeOf(name.at).Start
	for _, m := range name.mentions {
		if m.Defines && (!definition.Valid() || !name.isPrefix && v.rangeOf(m.Span).Start <= here) {
			definition = m.Span
		}
	}
	if !definition.Valid() && name.isPrefix && name.at.Text() == lit.DefaultPrefix {
		for _, c := range v.doc.Test().Checkers {
			if c.Defaulted {
				return c.Program
			}
		}
	}
	return definition
}

func (v View) referencesOf(name checkName) (list []Reference) {
	for _, m := range name.mentions {
		list = append(list, Reference{v.rangeOf(m.Span), m.Defines})
	}
	slices.SortFunc(list, func(a, b Reference) int { return a.Start - b.Start })
	return list
}

// checkRenamable refuses a name of which some mention cannot be found.
func (name checkName) checkRenamable(test *lit.Test) error {
	text := name.at.Text()
	for _, c := range test.Checkers {
		given := c.Defined
		if name.isPrefix {
			given = c.Prefixes
		}
		if slices.Contains(given, lit.Name{Text: text}) {
			return fmt.Errorf("a RUN line puts %s together from substitutions, so it cannot be renamed", text)
		}
		if name.isPrefix && text == lit.DefaultPrefix && c.Defaulted && (len(c.Prefixes) > 0 || !c.Program.Valid()) {
			return fmt.Errorf("a RUN line has %s as its default only in some configurations, so it cannot be renamed", text)
		}
	}
	if test.Open && !slices.ContainsFunc(name.mentions, func(m lit.Variable) bool { return m.Defines }) && (!name.isPrefix || !test.Uses(text)) {
		return fmt.Errorf("%s may come from lit's configuration, so it cannot be renamed", text)
	}
	return nil
}

func (v View) renameCheckName(name checkName, newName string) (edits []ir.Edit, err error) {
	test, newName := v.doc.Test(), strings.TrimSpace(newName)
	err = name.checkRenamable(test)
	if err != nil || newName == name.at.Text() {
		return nil, err
	}
	if name.isPrefix {
		edits, err = v.prepareForPrefix(test, name.at.Text(), newName)
	} else {
		err = v.checkVariableName(test, name, newName)
	}
	if err != nil {
		return nil, err
	}
	for _, m := range name.mentions {
		edits = append(edits, v.edit(m.Span, newName))
	}
	return sorted(edits), nil
}

// prepareForPrefix checks a new prefix, and names it to each FileCheck that took the old one by default.
func (v View) prepareForPrefix(test *lit.Test, old, prefix string) (edits []ir.Edit, err error) {
	_, suffix := lit.CutSuffix(prefix)
	switch {
	case !lit.IsPrefix(prefix):
		return nil, fmt.Errorf("%s cannot be a prefix, which is a letter and then letters, digits, hyphens and underscores", printable.Line(prefix))
	case suffix != "" || prefix == "COM" || lit.HoldsKeyword(prefix+":"):
		return nil, fmt.Errorf("%s: already means something to FileCheck or to lit", prefix)
	}
	if taken := prefixMentions(test, prefix); len(taken) > 0 {
		return nil, fmt.Errorf("%s is already used, on line %d", prefix, v.lineOf(taken[0].Span))
	}
	if test.Uses(prefix) {
		return nil, fmt.Errorf("a RUN line already uses %s", prefix)
	}
	if word := test.WouldRead(prefix); word.Valid() {
		return nil, fmt.Errorf("FileCheck would take the %s: on line %d for a check", word.Text(), v.lineOf(word))
	}
	for _, c := range test.Checkers {
		if end := v.rangeOf(c.Program).End; c.Defaulted && old == lit.DefaultPrefix {
			edits = append(edits, ir.Edit{Start: end, End: end, Text: " --check-prefix=" + prefix})
		}
	}
	return slices.Compact(sorted(edits)), nil // a DEFINE line may spell the FileCheck of several commands
}

// checkVariableName allows a name that is used elsewhere, as long as neither would capture the other's uses.
func (v View) checkVariableName(test *lit.Test, name checkName, newName string) error {
	old := name.at.Text()
	if !lit.IsVariable(newName) {
		return fmt.Errorf("%s cannot name a variable, which is letters, digits and underscores, and no digit first", printable.Line(newName))
	}
	if old[0] == '$' && newName[0] != '$' {
		return fmt.Errorf("%s outlives labels by its $, which the new name must have too", old)
	}
	extent := func(web lit.Web) Range {
		return Range{v.rangeOf(web[0].Span).Start, v.rangeOf(web[len(web)-1].Span).End}
	}
	for _, other := range test.Webs(newName) {
		if extent(other).touches(extent(name.mentions)) || !other[0].Defines || isNumeric(other) != isNumeric(name.mentions) {
			return fmt.Errorf("%s is already used, on line %d", newName, v.lineOf(other[0].Span))
		}
	}
	return nil
}

func isNumeric(web lit.Web) bool {
	return slices.ContainsFunc(web, func(m lit.Variable) bool { return m.Numeric })
}

// followInChecks adds, to the edits that rename a symbol, those that rename it in the CHECK lines.
func (v View) followInChecks(s symbol, name string, edits []ir.Edit) []ir.Edit {
	test := v.doc.Test()
	if test == nil {
		return edits
	}
	written := sorted(edits)
	for _, change := range test.Follow(lit.Renaming{Module: s.module, Function: s.fn, Sigil: sigils[s.space][0], From: s.name, To: name}) {
		if e := v.edit(change.Span, change.Text); !overlapsAny(written, e) {
			edits = append(edits, e)
		}
	}
	return edits
}

// TestLenses gives the places for running a test, which are its RUN commands, and for updating its checks, which is
// the note that names a script.
func (v View) TestLenses() (run, update []Range) {
	test := v.doc.Test()
	if test == nil {
		return nil, nil
	}
	for _, line := range test.Lines {
		run = append(run, v.rangeOf(line))
	}
	if script, start, end := lit.Generator(v.file.Text()); script != "" {
		update = []Range{{start, end}}
	}
	return run, update
}
