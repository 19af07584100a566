package reading

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// Modern is true of a module that no release before 14 is meant to read. Rules ask for it when they have found a fault.
func Modern(pass *analysis.Pass) bool { return Named(pass) || SpellsPtr(pass) }

// SpellsPtr is true of a module that needs opaque pointers.
func SpellsPtr(pass *analysis.Pass) bool { return spellsPtr.Of(pass) }

var spellsPtr = &analysis.ModuleFact[bool]{
	Compute: func(pass *analysis.Pass) bool {
		return slices.ContainsFunc(pass.Module().Chunks(), (*ir.Chunk).SpellsPtr)
	},
	Equal: func(a, b bool) bool { return a == b },
}
