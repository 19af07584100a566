// Package fixes turns operations on IR into minimal text edits.
//
// A rule describes a [Fix] as a closure that states operations on an [Editor]: insert, replace, erase, declare, split a
// block, retarget an edge. A [Batch] accepts the fixes that do not conflict, and then writes the text once for all of them: it picks fresh names,
// removes what became dead, renumbers, and keeps comments, indentation and line endings. What a waiver is about is
// never rewritten or erased.
package fixes

// Limits on what one fix may write.
const (
	// MaxText is the most text, in bytes. A fix that writes more fails with an error.
	MaxText = 32 << 20
	// MaxElements is the most elements that a rule should spell out one by one. It offers no fix for more.
	MaxElements = 1 << 20
)

// A Fix is one way to mend a finding.
type Fix struct {
	// Title starts with a verb. That of an unsafe fix says what may change.
	Title string
	// Unsafe marks a fix that may change the program's meaning.
	Unsafe bool
	// Manual marks a fix that is only ever applied on request, never by fix-all.
	Manual bool
	// Key, if not nil, is a comparable value that names a rewrite shared by several findings. A batch runs it once.
	Key any
	// Apply states the operations.
	Apply func(*Editor)
}
