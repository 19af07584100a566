package verify

import (
	"maps"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// A wrong value in a group matters only if some header or call ends up with it. These facts are asked for once such a
// value has been found.

// doubtedKeys are those for which some group has a wrong value.
var doubtedKeys = &analysis.ModuleFact[[]string]{
	Compute: func(pass *analysis.Pass) (keys []string) {
		for c := range pass.HeaderChunks() {
			for _, group := range c.AttrGroups() {
				for attr := range group.Attrs().All() {
					if checkValue(pass, attr) != nil {
						keys = append(keys, attr.Name())
					}
				}
			}
		}
		slices.Sort(keys)
		return slices.Compact(keys)
	},
	Equal: slices.Equal[[]string],
}

// membersInForce are those with a doubted key that a header or a call takes from a group.
var membersInForce = &analysis.ModuleFact[map[ir.Attr]bool]{
	Compute: func(pass *analysis.Pass) map[ir.Attr]bool {
		members := map[ir.Attr]bool{}
		maps.Copy(members, membersOfHeaders.Of(pass))
		for _, ofCalls := range membersOfCalls.All(pass) {
			maps.Copy(members, ofCalls)
		}
		return members
	},
	Equal: maps.Equal[map[ir.Attr]bool, map[ir.Attr]bool],
}

var membersOfHeaders = &analysis.ModuleFact[map[ir.Attr]bool]{
	Compute: func(pass *analysis.Pass) (members map[ir.Attr]bool) {
		for g := range pass.Globals() {
			if keepsAttributes(g) {
				members = addMembers(pass, members, g.Attrs())
			}
		}
		return members
	},
}

var membersOfCalls = &analysis.Fact[map[ir.Attr]bool]{
	Compute: func(pass *analysis.Pass, f *ir.Function) (members map[ir.Attr]bool) {
		for in := range f.Instrs(callOps...) {
			members = addMembers(pass, members, in.CallAttrs())
		}
		return members
	},
}

func addMembers(pass *analysis.Pass, members map[ir.Attr]bool, attrs ir.Attrs) map[ir.Attr]bool {
	for _, key := range doubtedKeys.Of(pass) {
		if last, found := pass.Attr(attrs, key); found && len(last.Span().Chunk.AttrGroups()) > 0 {
			if members == nil {
				members = map[ir.Attr]bool{}
			}
			members[last] = true
		}
	}
	return members
}
