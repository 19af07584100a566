package lit

import (
	"sort"
	"strings"

	"github.com/llegal/llegal/ir"
)

// A description is a directive with what it is about.
type description struct {
	*Directive
	module   *ir.Module   // nil outside the IR of a split-file test
	function *ir.Function // nil if it may be about any
}

// descriptions lists the comments that are or may be directives. Each is about the function that the last label or
// "define" among its neighbours names. Failing that it is about the function that it stands in or touches, and failing
// that, between two functions, about the second.
func (t *Test) descriptions() []description {
	d := describer{file: t.File}
	for chunk, module := range t.chunks() {
		if module != d.module {
			d.closeGap(nil)
			d.module, d.previous = module, nil
		}
		rest := t.patternsIn(chunk)
		before := func(offset int) int {
			return sort.Search(len(rest), func(i int) bool { return rest[i].Word.Start >= offset })
		}
		for _, f := range chunk.Functions() {
			start, end := before(f.Span.Start), before(f.Span.End)
			d.gap = append(d.gap, rest[:start]...)
			d.closeGap(f)
			d.describe(rest[start:end], func(*Directive) *ir.Function { return f })
			d.previous, rest = f, rest[end:]
		}
		d.gap = append(d.gap, rest...)
	}
	d.closeGap(nil)
	return d.list
}

func (t *Test) patternsIn(chunk *ir.Chunk) (list []*Directive) {
	all := t.DirectivesIn(chunk)
	for i := range all {
		if t.IsPattern(&all[i]) {
			list = append(list, &all[i])
		}
	}
	return list
}

// IsPattern reports whether a comment is a live directive, or has the marks of one whose prefix is not known.
func (t *Test) IsPattern(d *Directive) bool {
	return !d.InCode && (d.Live || d.Colon && (d.Suffix != "" || len(d.Variables) > 0 || strings.Contains(d.Prefix.Text(), DefaultPrefix)))
}

type describer struct {
	file     *ir.File
	module   *ir.Module
	previous *ir.Function
	gap      []*Directive // those since the end of previous
	list     []description
}

func (d *describer) describe(directives []*Directive, otherwise func(*Directive) *ir.Function) {
	var named *ir.Function
	for _, directive := range directives {
		if f := d.functionNamed(directive); f != nil {
			named = f
		}
		about := named
		if about == nil {
			about = otherwise(directive)
		}
		d.list = append(d.list, description{directive, d.module, about})
	}
}

func (d *describer) closeGap(next *ir.Function) {
	if len(d.gap) == 0 {
		return
	}
	lastOfPrevious, firstOfNext := -1, d.file.Text().LineCount()
	if d.previous != nil {
		lastOfPrevious = d.commentsReach(within(d.previous.Span, len(d.previous.Span.Text()), len(d.previous.Span.Text())), 1)
	}
	if next != nil {
		firstOfNext = d.commentsReach(next.Span, -1)
	}
	d.describe(d.gap, func(directive *Directive) *ir.Function {
		switch line := d.lineOf(directive.Word); {
		case line >= firstOfNext:
			return next
		case line <= lastOfPrevious:
			return d.previous
		case d.previous != nil:
			return next
		}
		return nil
	})
	d.gap = nil
}

func (d *describer) lineOf(span ir.Span) int {
	offset, _ := d.file.Offset(span)
	line, _ := d.file.Text().Position(offset)
	return line
}

// commentsReach is the farthest line, in a direction from a span's, with nothing but comments on the way.
func (d *describer) commentsReach(from ir.Span, step int) int {
	line := d.lineOf(from)
	for line+step >= 0 {
		_, text := d.file.Text().Line(line + step)
		if commentStart(text) != skip(text, 0, isBlank) {
			break
		}
		line += step
	}
	return line
}

// functionNamed is the function whose output a directive begins, or nil.
func (d *describer) functionNamed(directive *Directive) *ir.Function {
	text := strings.TrimSpace(directive.Pattern.Text())
	if directive.Suffix != "LABEL" && !strings.HasPrefix(text, "define") && !strings.HasSuffix(text, ":") {
		return nil
	}
	hasGlobal := strings.Contains(text, " @")
	for word := range directive.names() {
		isBare := word.sigil == 0 && (directive.Suffix == "LABEL" || word.isLabel) && !hasGlobal && !word.namesBlock()
		if word.sigil != '@' && !isBare {
			continue
		}
		for _, module := range d.file.Modules() {
			if f := module.Function(word.name); f != nil && (d.module == nil || d.module == module) {
				return f
			}
		}
	}
	return nil
}
