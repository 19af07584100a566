package analysis

import (
	"slices"

	"github.com/llegal/llegal/ir"
)

// A module with debug info has a million references to metadata nodes, so recording them, and testing them after an
// edit, each take a few nanoseconds and no map.

// A metadataLog is what a pass asked about nodes. It is apart from the pass, so that reusing one does not clear it.
type metadataLog struct{ nodes, ids idLog }

// An idLog collects the numbers of the nodes that one computation asked about. It leaves out most repeats.
type idLog struct {
	list []uint32
	// last has, for each remainder, the position in list of the latest number with it. A stale entry does no harm.
	last [128]uint32
}

func (l *idLog) add(id uint32) {
	at := &l.last[id%uint32(len(l.last))]
	if int(*at) >= len(l.list) || l.list[*at] != id {
		*at, l.list = uint32(len(l.list)), append(l.list, id)
	}
}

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
