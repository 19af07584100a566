package fixes

import "github.com/llegal/llegal/internal/llvm/construct"

// WriteFor adds major LLVM releases that must be able to read what the batch writes.
func (b *Batch) WriteFor(releases ...int) { b.releases = append(b.releases, releases...) }

// CanWrite reports whether every release that the user named reads a construct: a keyword such as "splat", or a flag
// on an opcode such as "nneg on zext". A fix that has a choice of spellings asks this, and never compares releases.
func (e *Editor) CanWrite(name string) bool { return construct.ReadBy(name, e.batch.releases) }
