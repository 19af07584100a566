package engine

import (
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// A commentEdit is the Key of a fix that changes a "; llegal:" comment. The fix editor cannot, because it guards every
// comment and every waived line. Such findings are made anew for each text, so the offsets hold.
type commentEdit ir.Edit

// commentFix is never safe, because the safe fixes promise to keep every comment and every waived line.
func commentFix(title string, edit ir.Edit) fixes.Fix {
	return fixes.Fix{Title: title, Unsafe: true, Key: commentEdit(edit)}
}

func editsComment(fix fixes.Fix) bool {
	_, ok := fix.Key.(commentEdit)
	return ok
}

// editComments is the round of choices that all edit comments. They never share a step with other fixes.
func editComments(choices []choice) (r round, ok bool) {
	for _, c := range choices {
		edit, ok := c.Fixes[c.index].Key.(commentEdit)
		if !ok {
			return round{}, false
		}
		r.edits = append(r.edits, ir.Edit(edit))
	}
	r.accepted = choices
	return r, true
}
