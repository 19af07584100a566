package verify

import (
	"iter"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/suggest"
	"github.com/llegal/llegal/ir"
)

// maxCandidates bounds the names that one search compares.
const maxCandidates = 20_000

func nearestName(pass *analysis.Pass, key missing, use ir.Operand) string {
	sigil, candidates := "%", localsFor(key.function, use)
	if key.kind == ir.GlobalRef {
		sigil, candidates = "@", slices.Values(globalNames.Of(pass))
	}
	if name := suggest.Nearest(key.name, candidates); name != "" {
		return sigil + name
	}
	return ""
}

func localsFor(f *ir.Function, use ir.Operand) iter.Seq[string] {
	return func(yield func(string) bool) {
		own := use.User().Local()
		first := max(0, own.Index()-maxCandidates/2)
		for i := first; i < min(f.NumLocals(), first+maxCandidates); i++ {
			local := f.Local(i)
			if _, numbered := local.Number(); !numbered && local != own && !differ(local.Type(), use.Type()) && !yield(local.Name()) {
				return
			}
		}
	}
}

// globalNames are the candidates for a misspelt global. There are none in a module where so many names are missing
// that the searches would take long.
var globalNames = &analysis.ModuleFact[[]string]{
	Compute: func(pass *analysis.Pass) (names []string) {
		const maxBytesCompared = 10 << 20
		searches, size := 0, 0
		for _, count := range missingGlobals.All(pass) {
			searches += count
		}
		for _, c := range pass.Module().Chunks() {
			if len(c.Functions()) == 0 {
				searches += countMissingGlobals(pass, c.Operands())
			}
			for _, g := range c.Globals() {
				if g.Name != "" && !isNumber(g.Name) {
					names, size = append(names, g.Name), size+len(g.Name)
				}
			}
		}
		if searches > 1 && searches*size > maxBytesCompared {
			return nil
		}
		return names
	},
	Equal: slices.Equal[[]string],
}

var missingGlobals = &analysis.Fact[int]{
	Compute: func(pass *analysis.Pass, f *ir.Function) int {
		return countMissingGlobals(pass, f.Operands())
	},
}

func countMissingGlobals(pass *analysis.Pass, operands iter.Seq[ir.Operand]) (count int) {
	for v := range operands {
		if name := v.GlobalName(); name != "" && !strings.HasPrefix(name, "llvm.") && pass.Global(name) == nil {
			count++
		}
	}
	return min(count, maxSearches)
}

// nearestWord is the one of a few that was meant, or "".
func nearestWord(typed string, words []string) string {
	return suggest.Nearest(typed, slices.Values(words))
}
