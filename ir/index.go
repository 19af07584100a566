package ir

import (
	"slices"

	"github.com/llegal/llegal/internal/base/parallel"
)

// An index locates definitions by chunk position, so that it outlives an edit that renames nothing.
type index struct {
	globals       map[string]position
	duplicates    [][2]position
	denseNodes    []position // by id; chunk is one more than the position, so that the zero value is "none"
	sparseNodes   map[uint32]position
	nodeClashes   [][2]position
	nextNode      uint32
	extraChunks   []uint32
	notedChunks   []uint32
	groups        map[uint32]AttrGroup
	comdats       map[string]*Comdat
	namedMetadata map[string][]NamedMetadata
}

type position struct{ chunk, item uint32 }

func newIndex(chunks []*Chunk) *index {
	x := &index{}
	if len(chunks) < bulkPieces {
		x.addGlobals(chunks)
		x.addHeaders(chunks)
		x.addNodes(chunks)
	} else {
		parallel.Do(func() { x.addGlobals(chunks) }, func() { x.addHeaders(chunks) }, func() { x.addNodes(chunks) })
	}
	return x
}

func (x *index) addGlobals(chunks []*Chunk) {
	count := 0
	for _, c := range chunks {
		count += len(c.globals)
	}
	x.globals = make(map[string]position, count)
	for i, c := range chunks {
		for j, g := range c.globals {
			here := position{uint32(i), uint32(j)}
			if first, taken := x.globals[g.Name]; taken {
				x.duplicates = append(x.duplicates, [2]position{first, here})
			} else {
				x.globals[g.Name] = here
			}
		}
	}
}

func (x *index) addNodes(chunks []*Chunk) {
	count := 0
	for _, c := range chunks {
		count += len(c.nodes)
	}
	if count == 0 {
		return
	}
	x.denseNodes, x.sparseNodes = make([]position, count+count/4), map[uint32]position{}
	for i, c := range chunks {
		for j, n := range c.nodes {
			x.addNode(n.id, position{uint32(i) + 1, uint32(j)})
		}
	}
}

func (x *index) addNode(id uint32, here position) {
	x.nextNode = max(x.nextNode, id+1)
	if first := x.node(id); first.chunk != 0 {
		x.nodeClashes = append(x.nodeClashes, [2]position{first, here})
	} else if int(id) < len(x.denseNodes) {
		x.denseNodes[id] = here
	} else {
		x.sparseNodes[id] = here
	}
}

func (x *index) addHeaders(chunks []*Chunk) {
	comdats := 0
	for i, c := range chunks {
		if c.IsHeader() {
			x.extraChunks, comdats = append(x.extraChunks, uint32(i)), comdats+len(c.comdats)
		}
		if len(c.notes) > 0 {
			x.notedChunks = append(x.notedChunks, uint32(i))
		}
	}
	if x.extraChunks == nil {
		return
	}
	x.groups, x.comdats, x.namedMetadata = map[uint32]AttrGroup{}, make(map[string]*Comdat, comdats), map[string][]NamedMetadata{}
	for _, i := range x.extraChunks {
		x.addHeader(chunks[i])
	}
}

func (x *index) addHeader(c *Chunk) {
	for _, group := range c.groups {
		x.groups[group.ID] = group
	}
	for j, comdat := range c.comdats {
		if _, taken := x.comdats[comdat.Name]; !taken {
			x.comdats[comdat.Name] = &c.comdats[j]
		}
	}
	for _, named := range c.namedMetadata {
		x.namedMetadata[named.Name] = append(x.namedMetadata[named.Name], named)
	}
}

func (x *index) node(id uint32) position {
	if int(id) < len(x.denseNodes) {
		return x.denseNodes[id]
	}
	return x.sparseNodes[id]
}

// IsHeader reports whether the chunk is one of those that [Module.HeaderChunks] yields.
func (c *Chunk) IsHeader() bool {
	return c.extras != noExtras && len(c.types)+len(c.groups)+len(c.comdats)+len(c.namedMetadata)+len(c.properties) > 0
}

// indexFits reports whether m's index also describes chunks.
func (m *Module) indexFits(chunks []*Chunk) bool {
	return m != nil && slices.EqualFunc(m.chunks, chunks, func(a, b *Chunk) bool {
		return a == b || !a.IsHeader() && !b.IsHeader() && (len(a.notes) == 0) == (len(b.notes) == 0) &&
			slices.EqualFunc(a.globals, b.globals, func(g, h *Global) bool { return g.Name == h.Name }) &&
			slices.EqualFunc(a.nodes, b.nodes, func(n, o metadataNode) bool { return n.id == o.id })
	})
}
