package verify

import (
	"maps"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// relationalMembers has, for each group, the members in force for which there is a check against the holder. It may
// hold handles, because it falls with any chunk that has a group.
var relationalMembers = &analysis.ModuleFact[map[uint32][]ir.Attr]{
	Compute: func(pass *analysis.Pass) map[uint32][]ir.Attr {
		byGroup := map[uint32][]ir.Attr{}
		for c := range pass.HeaderChunks() {
			for _, definition := range c.AttrGroups() { // of several with one number, LLVM keeps the last
				byGroup[definition.ID] = withRelational(nil, definition.Attrs())
			}
		}
		return byGroup
	},
	Equal: func(a, b map[uint32][]ir.Attr) bool { return maps.EqualFunc(a, b, slices.Equal) },
}

func withRelational(list []ir.Attr, attrs ir.Attrs) []ir.Attr {
	for attr := range attrs.All() {
		if isRelational(attr.Name()) {
			list = overriding(list, attr)
		}
	}
	return list
}

// overriding adds an attribute to a list, in place of the one with its name.
func overriding(list []ir.Attr, attr ir.Attr) []ir.Attr {
	for i, earlier := range list {
		if earlier.Name() == attr.Name() {
			list[i] = attr
			return list
		}
	}
	return append(list, attr)
}
