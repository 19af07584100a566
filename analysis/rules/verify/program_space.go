package verify

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/llvm/datalayout"
	"github.com/llegal/llegal/ir"
)

// A function or a call that names no address space is in that of the program, which the data layout gives. If there is
// no layout, llvm-as takes 0, as our parser does, and llc that of the triple. Neither reading is an error.

// defaultProgramSpaces is empty for a module that states its layout.
var defaultProgramSpaces = &analysis.ModuleFact[[]int]{
	Compute: func(pass *analysis.Pass) (spaces []int) {
		if pass.Module().DataLayout() != "" {
			return nil
		}
		for _, layout := range pass.Target.Layouts() {
			if layout.Kind != target.GuessedLayout {
				spaces = append(spaces, datalayout.ProgramSpace(layout.Description))
			}
		}
		return spaces
	},
	Equal: slices.Equal[[]int],
}

func mayHoldProgram(pass *analysis.Pass, space int) bool {
	return slices.Contains(defaultProgramSpaces.Of(pass), space)
}

// globalTypeIn is the type of g's address, in the space that a use expects if g may be there.
func globalTypeIn(pass *analysis.Pass, g *ir.Global, expected int) *ir.Type {
	if g.AddrSpace() != expected && g.IsFunction() && !g.StatesAddrSpace && mayHoldProgram(pass, expected) {
		return pass.PointerTo(g.ValueType, expected)
	}
	return g.Type
}
