package fixes

import (
	"errors"
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// ErrWaived refuses a fix that would rewrite or erase what a "; llegal: ignore" comment is about.
var ErrWaived = errors.New("it would change a line that has a waiver; remove the waiver first")

// changesWaived reports whether a fix changes waived text. Another name for one of its operands is no change.
func (b *Batch) changesWaived(p *plan) bool {
	if b.waived.None() {
		return false
	}
	for _, r := range p.replacements {
		addsLines := r.span.Start == r.span.End && strings.HasSuffix(r.text, "\n") && !r.holder.Valid()
		if !addsLines && b.waived.Touches(r.span) && !r.swapsNames() {
			return true
		}
	}
	for _, in := range p.insertions {
		_, ownLine := lineStart(in.before.Span())
		if in.trailing {
			ownLine = endsLine(in.before.Span())
		}
		if !ownLine && b.waived.Touches(in.before.Span()) {
			return true
		}
	}
	for _, r := range p.renames {
		if r.name == "" && r.local.Block().Valid() && b.waived.Touches(labelOf(r.local.Block())) {
			return true
		}
	}
	for _, entry := range p.entries {
		if b.waived.Touches(entry.phi.Span()) {
			return true
		}
	}
	for _, param := range p.params {
		if b.waived.Touches(param.fn.HeaderSpan()) {
			return true
		}
	}
	isWaived := func(in ir.Instr) bool { return b.waived.Touches(in.Span()) }
	return slices.ContainsFunc(p.erasures, isWaived) || slices.ContainsFunc(p.candidates, isWaived) || b.strandsWaived(p)
}

// swapsNames reports whether a replacement only puts a local in place of an operand that names a value.
func (r *replacement) swapsNames() bool {
	references, rest := 0, ""
	scan(r.text, func(plain string) { rest += plain }, func(byte, int) { references++ })
	if references != 1 || rest != "" {
		return false
	}
	for v := range r.holder.Operands() {
		if v.Span() == r.span {
			return v.Kind() == ir.LocalRef && !v.Block().Valid() || v.Kind() == ir.GlobalRef
		}
	}
	return false
}

// strandsWaived reports whether a fix counts on a waived instruction being deleted as unused: one that, through
// instructions that the fix leaves alone, reads a value that the fix erases or retypes.
func (b *Batch) strandsWaived(p *plan) bool {
	handled, redirected := map[ir.Instr]bool{}, map[ir.Local]bool{}
	for _, r := range p.replacements {
		handled[r.holder] = true
	}
	for _, r := range p.redirects {
		redirected[r.from] = true
	}
	pending := slices.Clone(p.retyped)
	for _, in := range p.erasures {
		handled[in] = true
		if !redirected[in.Local()] {
			pending = append(pending, in.Local())
		}
	}
	if handled[ir.Instr{}] { // a global may have a new type, which an instruction that is meant to go still spells
		for _, in := range p.candidates {
			if !handled[in] {
				pending = append(pending, in.Local())
			}
		}
	}
	for len(pending) > 0 {
		value := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for use := range value.Uses() {
			user := use.User().Holder()
			if handled[user] {
				continue
			}
			if b.waived.Touches(user.Span()) {
				return true
			}
			handled[user], pending = true, append(pending, user.Local())
		}
	}
	return false
}
