package ir_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/ir"
)

func parseType(spelling string) *ir.Type {
	return parse("%opaque = type opaque\n@g = external global " + spelling).Global("g").ValueType
}

var layoutCases = []struct {
	layout, spelling string
	size, align      uint64
}{
	{"", "i1", 1, 1},
	{"", "i24", 4, 4},
	{"", "i64", 8, 4},
	{"i64:64", "i128", 16, 8},
	{"i16:32", "[3 x i16]", 12, 4},
	{"", "x86_fp80", 16, 16},
	{"f80:32", "x86_fp80", 12, 4},
	{"", "<3 x float>", 16, 16},
	{"v96:32", "<3 x float>", 12, 4},
	{"", "<9 x i1>", 2, 2},
	{"p:32:32", "ptr addrspace(4)", 4, 4},
	{"p3:32:32", "<2 x ptr addrspace(3)>", 8, 8},
	{"", "{ i8, i32, i8 }", 12, 4},
	{"", "<{ i8, i32, i8 }>", 6, 1},
	{"", "{}", 0, 1},
	{"a:32", "{ i8 }", 4, 4},
	{"", "{ i8, [0 x double] }", 8, 8},
}

func TestSizeAndAlign(t *testing.T) {
	for _, c := range layoutCases {
		layout, typ := ir.NewLayout(c.layout), parseType(c.spelling)
		if size, ok := layout.Size(typ); !ok || size != c.size || layout.Align(typ) != c.align {
			t.Errorf("%s under %q has size %d and alignment %d, not %d and %d", typ, c.layout, size, layout.Align(typ), c.size, c.align)
		}
	}
}

func TestLLVMAgreesOnSizeAndAlign(t *testing.T) {
	for _, c := range layoutCases {
		module := fmt.Sprintf(`target datalayout = %q
define ptr @f(ptr %%p) {
  %%x = load volatile %s, ptr %%p
  ret ptr getelementptr (%[2]s, ptr getelementptr (i8, ptr @f, i32 1000), i32 1)
}`, c.layout, c.spelling)
		folded, err := llvmtest.Run(t, module, "opt-22", "-S", "-passes=instcombine")
		if err != nil || !strings.Contains(folded, fmt.Sprintf("align %d\n", c.align)) || !strings.Contains(folded, fmt.Sprintf(" %d)", 1000+c.size)) {
			t.Errorf("%v: %v\n%s", c, err, folded)
		}
	}
}

func TestDXCLaysVectorsOutAsArrays(t *testing.T) {
	for spelling, wanted := range map[string]uint64{"<12 x float>": 48, "{ <4 x float>, <2 x i32> }": 24, "<3 x half>": 12} {
		if size, _ := ir.NewDXCLayout("f16:32").Size(parseType(spelling)); size != wanted {
			t.Errorf("%s has size %d, not %d", spelling, size, wanted)
		}
	}
}

func TestTypesWithoutSize(t *testing.T) {
	for _, spelling := range []string{"%opaque", "{ i8, %opaque }", "<vscale x 2 x i8>", `target("x")`, "[4294967296 x [4294967296 x i8]]"} {
		if size, ok := ir.NewLayout("").Size(parseType(spelling)); ok {
			t.Errorf("%s has size %d", spelling, size)
		}
	}
}

func TestOffset(t *testing.T) {
	for _, c := range []struct {
		spelling       string
		member, offset uint64
		ok             bool
	}{
		{"{ i8, i32, i8 }", 2, 8, true}, {"<{ i8, i32, i8 }>", 2, 5, true}, {"[4 x i24]", 3, 12, true}, {"{ i8 }", 1, 0, false}, {"i32", 0, 0, false},
	} {
		if offset, ok := ir.NewLayout("").Offset(parseType(c.spelling), c.member); offset != c.offset || ok != c.ok {
			t.Errorf("member %d of %s is at %d, %v", c.member, c.spelling, offset, ok)
		}
	}
}

func TestLayoutProperties(t *testing.T) {
	layout := ir.NewLayout("E-p7:160:256:256:32-ni:7-i32:32:128-nonsense")
	if !layout.BigEndian() || !layout.NonIntegral(7) || layout.NonIntegral(0) {
		t.Error("the byte order or the non-integral spaces are wrong")
	}
	if got := [...]int{layout.PointerBits(7), layout.IndexBits(7), layout.IndexBits(1), int(layout.PreferredAlign(ir.I32))}; got != [...]int{160, 32, 64, 16} {
		t.Errorf("the widths and the preferred alignment are %v", got)
	}
}
