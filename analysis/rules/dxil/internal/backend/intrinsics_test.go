package backend

import (
	"maps"
	"slices"
	"testing"

	"github.com/llegal/llegal/analysis/rules/dxil/internal/lowering"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
)

// No package has the DirectX back end, so these tables are written by hand. A key that is mistyped would match nothing.
func TestTablesNameIntrinsics(t *testing.T) {
	keys := slices.Concat(slices.Collect(maps.Keys(lowering.Intrinsics)), slices.Collect(maps.Keys(lowering.In21())),
		slices.Collect(maps.Keys(intrinsicAvailability)))
	for _, key := range keys {
		name := "llvm." + key
		if !slices.ContainsFunc(slices.Collect(intrinsic.Names(name)), func(other string) bool { return intrinsic.Is(other, name) }) {
			t.Errorf("no release of LLVM has %s, or a family of that name", name)
		}
	}
}
