package address

import (
	"slices"
	"testing"

	"github.com/llegal/llegal/ir"
)

func TestPathTo(t *testing.T) {
	layout := ir.NewLayout("e-p:32:32")
	// Fields start at 0, 4, 4, 16, 32 and 34.
	record := ir.StructOf(false, ir.I16, ir.StructOf(false), ir.ArrayOf(2, ir.I32), ir.VectorOf(3, ir.Float), ir.VectorOf(16, ir.I1), ir.I8)
	for offset, want := range map[uint64][]uint64{
		0: {0}, 4: {2, 0}, 8: {2, 1}, 24: {3, 2}, 34: {5},
		1: nil, 2: nil, 6: nil, 12: nil, 28: nil, 32: nil, 35: nil, 48: nil, 1 << 63: nil,
	} {
		if part, path := PathTo(layout, record, offset, (*ir.Type).IsNumber); !slices.Equal(path, want) || (part == nil) != (want == nil) {
			t.Errorf("byte %d is %s at %v, want %v", offset, part, path, want)
		}
	}
}

func TestWrap(t *testing.T) {
	for _, c := range [][3]int64{{1<<32 + 4, 32, 4}, {1 << 31, 32, -1 << 31}, {255, 8, -1}, {1 << 40, 64, 1 << 40}} {
		if got := Wrap(c[0], int(c[1])); got != c[2] {
			t.Errorf("Wrap(%d, %d) = %d, want %d", c[0], c[1], got, c[2])
		}
	}
}

func TestAlignAt(t *testing.T) {
	for _, c := range [][3]int64{{16, 0, 16}, {16, 12, 4}, {4, 32, 4}, {8, -2, 2}, {0, 8, 1}} {
		if got := AlignAt(uint64(c[0]), c[1]); got != uint64(c[2]) {
			t.Errorf("AlignAt(%d, %d) = %d, want %d", c[0], c[1], got, c[2])
		}
	}
}
