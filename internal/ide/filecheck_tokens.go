package ide

import (
	"iter"
	"slices"
	"sort"

	"github.com/llegal/llegal/internal/lit"
	"github.com/llegal/llegal/ir"
)

// A checkRole says what a word of a RUN line or a directive is.
type checkRole struct {
	role                 Role
	modifiers            uint32
	isPrefix, isVariable bool
}

// checkWords yields what FileCheck gives a meaning to within some whole lines, in no set order.
func checkWords(test *lit.Test, lines ir.Span) iter.Seq2[ir.Span, checkRole] {
	return func(yield func(ir.Span, checkRole) bool) {
		more := true
		emit := func(span ir.Span, role checkRole) {
			more = more && (!lines.Contains(span) || span.Start == span.End || yield(span, role))
		}
		for _, c := range test.Checkers {
			for _, name := range c.Prefixes {
				if lit.IsPrefix(name.Text) {
					emit(name.Span, checkRole{role: roleKeyword, modifiers: modifierDefinition, isPrefix: true})
				}
			}
			for _, name := range c.Defined {
				if lit.IsVariable(name.Text) {
					emit(name.Span, checkRole{role: roleParameter, modifiers: modifierDefinition, isVariable: true})
				}
			}
		}
		directives := test.DirectivesIn(lines.Chunk)
		first := sort.Search(len(directives), func(i int) bool { return directives[i].Word.Start >= lines.Start })
		for i := first; i < len(directives) && directives[i].Word.Start < lines.End; i++ {
			if test.IsPattern(&directives[i]) {
				directiveWords(&directives[i], directives[i].Live || test.Open, emit)
			}
		}
	}
}

// directiveWords gives a dead directive no colour, so that it looks like the comment that it is.
func directiveWords(d *lit.Directive, live bool, emit func(ir.Span, checkRole)) {
	colour := func(role Role) Role {
		if !live {
			return roleComment
		}
		return role
	}
	emit(d.Prefix, checkRole{role: colour(roleKeyword), isPrefix: true})
	emit(ir.Span{Chunk: d.Word.Chunk, Start: d.Prefix.End, End: d.Word.End}, checkRole{role: colour(roleKeyword)})
	for kind, piece := range d.Pieces() {
		if kind == lit.Regex {
			emit(piece, checkRole{role: colour(roleString)})
		}
	}
	for _, variable := range d.Variables {
		role := checkRole{role: colour(roleParameter), isVariable: true}
		if variable.Defines && live {
			role.modifiers = modifierDefinition
		}
		emit(variable.Span, role)
	}
}

// withCheckTokens adds the tokens of RUN lines and directives in a range, in place of their comments. Those may lie
// outside the IR, as at the top of a split-file test.
func (v View) withCheckTokens(tokens []Token, within Range) []Token {
	test := v.doc.Test()
	if test == nil {
		return tokens
	}
	var added []Token
	last := v.cursorAt(within.End).line
	for offset := within.Start; offset < min(within.End, v.file.Text().Len()); {
		c := v.cursorAt(offset)
		lines := ir.Span{Chunk: c.at.Chunk, Start: c.line.Start, End: c.at.Chunk.Span().End}
		offset += lines.End - c.at.Start
		if last.Chunk == lines.Chunk {
			lines.End = last.End
		}
		for span, word := range checkWords(test, lines) {
			added = append(added, Token{v.rangeOf(span), word.role, word.modifiers})
		}
	}
	byStart := func(a, b Token) int { return a.Start - b.Start }
	slices.SortFunc(added, byStart)
	added = slices.CompactFunc(added, func(a, b Token) bool { return a.Start == b.Start })
	tokens = slices.DeleteFunc(tokens, func(t Token) bool {
		i := sort.Search(len(added), func(i int) bool { return added[i].End > t.Start })
		return i < len(added) && added[i].Start < t.End
	})
	tokens = append(tokens, added...)
	slices.SortFunc(tokens, byStart)
	return tokens
}
