package analysis

import (
	"slices"

	"github.com/llegal/llegal/ir"
)

// A module with debug info has a million references to metadata nodes, so testing them after an edit takes a few
// nanoseconds and no map.

// idChanges has the last revision in which an answer about each node changed.
type idChanges struct {
	byID     map[uint32]revision
	byBucket *[idBuckets]revision // the latest of those with one remainder
	latest   revision
}

const idBuckets = 4096

func (c *idChanges) note(id uint32, now revision) {
	if c.byID == nil {
		c.byID, c.byBucket = map[uint32]revision{}, new([idBuckets]revision)
	}
	c.byID[id], c.byBucket[id%idBuckets], c.latest = now, now, now
}

func (c *idChanges) touch(ids []uint32, since revision) bool {
	return c.latest > since && slices.ContainsFunc(ids, func(id uint32) bool { return c.byBucket[id%idBuckets] > since && c.byID[id] > since })
}

// noteMetadata records which nodes of a chunk that came or went are no longer what they were.
func (c *Cache) noteMetadata(old *ir.Module, chunk *ir.Chunk) {
	if len(chunk.NamedMetadata()) > 0 {
		c.topicChanged[topicNamedMetadata] = c.revision
	}
	for def := range chunk.MetadataDefs() {
		before, after := old.Metadata(def.ID()), c.module.Metadata(def.ID())
		if before.Valid() != after.Valid() {
			c.idChanged.note(def.ID(), c.revision)
		}
		isShadowed := before.Valid() && before.Span() != after.Span() && c.byChunk[before.Span().Chunk] != nil // by a twin above it
		if isShadowed || !sameNode(before, after) {
			c.nodeChanged.note(def.ID(), c.revision)
		}
	}
}

func sameNode(a, b ir.MetadataDef) bool {
	_, first := a.Outline()
	_, second := b.Outline()
	return first != nil && second != nil && first.Kind == second.Kind && a.Span().Text() == b.Span().Text()
}
