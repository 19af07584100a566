// Package ir reads textual LLVM IR, from 3.7 to 23, without ever giving up on it.
//
// Start with [NewText] and [Parse]. A [Text] is the buffer, cut into pieces wherever a line begins a top-level
// entity. [Parse] turns each piece into a [Chunk] and groups the chunks into the modules of a [File]. After
// [Text.Apply] only the pieces that changed are parsed again.
//
// A chunk's parse depends on its text and on the module's named types and pointer dialect, and on nothing else.
// Globals, attribute groups and metadata are therefore names, which a [Module] resolves.
//
// Everything is immutable and may be read from many goroutines. [Instr], [Operand], [Local] and [Block] are small
// comparable handles into a chunk's pointer-free arrays. Their zero values, and a nil *[Type], mean "unknown", and
// may be asked anything: v.Def().Pointer().Type() needs no check between the calls.
package ir

// Limits on what is read. Past one, the parser reports a [LimitExceeded] problem.
const (
	// MaxTextSize is the largest buffer, in bytes, that callers should hand to NewText.
	MaxTextSize = 512 << 20
	// MaxDepth bounds the nesting of types, constants and metadata, because Go cannot recover from a stack overflow.
	MaxDepth = 1000
	// MaxLiteralLength bounds a numeric literal, whose conversion takes quadratic time.
	MaxLiteralLength = 1 << 16
)
