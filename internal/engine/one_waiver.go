package engine

import "github.com/llegal/llegal/ir"

// CanWaive reports whether a comment can be about a finding's line.
func (d *Document) CanWaive(f Finding) bool { return d.canWaive(f) }

// WaiverEdits waive one rule on the line of an offset, as [Document.Waive] would. The text is not changed.
func (d *Document) WaiverEdits(offset int, rule string) []ir.Edit {
	return d.InFences(d.waiverEdits([]wanted{{offset: offset, rules: []string{rule}}}))
}
