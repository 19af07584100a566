package analysis

import (
	"slices"

	"github.com/llegal/llegal/ir"
)

// Attr finds an attribute in a list, or in the groups that it refers to. See [ir.Attr.Name]. Of several with the name
// it gives the one that LLVM keeps: the last, where the groups come after the list's own.
func (p *Pass) Attr(attrs ir.Attrs, name string) (last ir.Attr, found bool) {
	isGrouped := false
	for attr := range attrs.All() {
		if id, isGroup := attr.Group(); isGroup {
			if member, has := p.member(id, name); has {
				last, found, isGrouped = member, true, true
			}
		} else if !isGrouped && attr.Name() == name {
			last, found = attr, true
		}
	}
	return last, found
}

func (p *Pass) member(id uint32, name string) (ir.Attr, bool) {
	if members, isOwn := indexedGroups.Of(p).byID[id]; isOwn {
		member, has := members[name]
		return member, has
	}
	inherited, _ := p.AttrGroup(id) // by a section of a dump, in which LLVM has printed each name once
	return inherited.Attrs().Find(name)
}

// A groupIndex has each attribute group read once, however many share it.
type groupIndex struct {
	definitions []ir.AttrGroup
	byID        map[uint32]map[string]ir.Attr
}

// indexedGroups may hold handles, because it falls with any chunk that has a group.
var indexedGroups = &ModuleFact[*groupIndex]{
	Compute: func(p *Pass) *groupIndex {
		index := &groupIndex{byID: map[uint32]map[string]ir.Attr{}}
		for c := range p.HeaderChunks() {
			for _, definition := range c.AttrGroups() {
				members := map[string]ir.Attr{}
				for member := range definition.Attrs().All() {
					members[member.Name()] = member
				}
				index.definitions, index.byID[definition.ID] = append(index.definitions, definition), members
			}
		}
		return index
	},
	Equal: func(a, b *groupIndex) bool { return slices.Equal(a.definitions, b.definitions) },
}
