package debuginfo

import (
	"maps"
	"slices"

	"github.com/llegal/llegal/ir"
)

// byID has a value for each numbered node. A map alone would take ten times as long on a large module.
type byID[T comparable] struct {
	dense  []T
	sparse map[uint32]T
}

func newByID[T comparable](m *ir.Module) byID[T] {
	const perChunk = 512 // twice the nodes of an average chunk, which keeps one huge number from taking much memory
	return byID[T]{make([]T, min(int(m.NextMetadataID()), len(m.Chunks())*perChunk)), map[uint32]T{}}
}

func (b byID[T]) of(id uint32) T {
	if int(id) < len(b.dense) {
		return b.dense[id]
	}
	return b.sparse[id]
}

func (b byID[T]) set(id uint32, value T) {
	if int(id) < len(b.dense) {
		b.dense[id] = value
	} else {
		b.sparse[id] = value
	}
}

func (b byID[T]) equal(other byID[T]) bool {
	return slices.Equal(b.dense, other.dense) && maps.Equal(b.sparse, other.sparse)
}
