package ir

import (
	"slices"

	"github.com/llegal/llegal/internal/base/ends"
)

// chunkTraits is all that chunks decide about their module, apart from its types and its index.
type chunkTraits struct{ ptr, star, elided, headless, defined bool }

func traitsOf(chunks []*Chunk) (t chunkTraits) {
	for _, c := range chunks {
		t.ptr, t.star, t.elided = t.ptr || c.sawPtr, t.star || c.sawStar, t.elided || c.elided
		for i := 0; !t.defined && i < len(c.functions); i++ {
			t.defined = !c.functions[i].Headless
			t.headless = !t.defined // which matters only if there is no other function
		}
	}
	return t
}

// patch fills in the chunks and types of a whole module from those of its last version. It gives up unless the pieces
// that changed decide the same as those that they replace. So most keystrokes look at no other chunk.
func (m *Module) patch(pieces []*piece, before *Module) bool {
	const mostPieces = 8
	if before == nil || before.Partial || m.Partial {
		return false
	}
	old := before.chunks
	head, tail := ends.Shared(len(old), len(pieces), func(i, j int) bool { return old[i] == pieces[j].parsed.Load() })
	gone, fresh := old[head:len(old)-tail], m.chunks[head:len(pieces)-tail]
	if len(fresh) > mostPieces {
		return false
	}
	for i := range fresh {
		fresh[i] = pieces[head+i].chunk(before.env, false)
	}
	shapesEnv := func(c *Chunk) bool { return c.shapesEnv }
	if slices.ContainsFunc(gone, shapesEnv) || slices.ContainsFunc(fresh, shapesEnv) || traitsOf(gone) != traitsOf(fresh) {
		return false
	}
	copy(m.chunks, old[:head])
	copy(m.chunks[head+len(fresh):], old[len(old)-tail:])
	m.env = before.env
	return true
}
