package common

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
)

func TestOverlappingClaimsAgreeWithComparingEveryPair(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		claims := rapid.SliceOf(rapid.Custom(func(t *rapid.T) registerClaim {
			draw := func(most uint32) uint32 { return rapid.Uint32Range(0, most).Draw(t, "") }
			return registerClaim{resource: shader.BoundResource{Registers: shader.RegistersFrom(dxilmodule.Class(draw(1)), draw(1), draw(12), draw(4))}}
		})).Draw(t, "claims")
		clash := func(a, b registerClaim) bool {
			x, y := a.resource.Registers, b.resource.Registers
			return x != y && x.Class == y.Class && x.Space == y.Space && x.First <= y.Last && y.First <= x.Last
		}
		reported := map[*registerClaim]bool{}
		for later, earlier := range overlappingClaims(claims) {
			reported[later] = clash(*later, *earlier)
		}
		for i, claim := range claims {
			wanted := slices.ContainsFunc(claims[:i], func(earlier registerClaim) bool { return clash(claim, earlier) })
			if clashes, found := reported[&claims[i]]; found != wanted || clashes != wanted {
				t.Fatalf("claim %d: reported %v, with a true rival %v, but wanted %v", i, found, clashes, wanted)
			}
		}
	})
}
