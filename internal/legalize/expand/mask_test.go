package expand_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/expand"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/ir"
)

// masks takes lanes to and from an integer, a vector of bytes and a half. The shuffles make a wrong order show.
const masks = `target datalayout = "%s"
define i16 @f(i16 %%x) alwaysinline {
  %%a = bitcast i16 %%x to <16 x i1>
  %%b = xor <16 x i1> %%a, <i1 1, i1 1, i1 0, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0>
  %%bytes = bitcast <16 x i1> %%b to <2 x i8>
  %%sum = add <2 x i8> %%bytes, <i8 3, i8 77>
  %%c = bitcast <2 x i8> %%sum to <16 x i1>
  %%few = shufflevector <16 x i1> %%c, <16 x i1> poison, <5 x i32> <i32 0, i32 1, i32 7, i32 9, i32 14>
  %%odd = bitcast <5 x i1> %%few to i5
  %%first = call i5 @llvm.cttz.i5(i5 %%odd, i1 false)
  %%wide = zext i5 %%first to i16
  %%real = bitcast <16 x i1> %%c to half
  %%bits = bitcast half %%real to i16
  %%r = add i16 %%bits, %%wide
  ret i16 %%r
}
`

// TestMaskBitcastInEitherByteOrder has opt fold the calls, since the host has only one order.
func TestMaskBitcastInEitherByteOrder(t *testing.T) {
	var callers strings.Builder
	inputs := []int{0, 1, 2, 0x0180, 0x1234, 0x4002, -1}
	for i, n := range inputs {
		fmt.Fprintf(&callers, "define i16 @call%d() {\n  %%r = call i16 @f(i16 %d)\n  ret i16 %%r\n}\n", i, n)
	}
	results := func(module string) []string {
		folded, err := llvmtest.Run(t, module+callers.String(), "opt-22", "-S", "-passes=always-inline,instsimplify", "-")
		numbers := regexp.MustCompile(`ret i16 -?\d+`).FindAllString(folded, -1)
		if err != nil || len(numbers) != len(inputs) {
			t.Fatalf("opt did not fold every call: %v\n%s", err, folded)
		}
		return numbers
	}
	for _, order := range []string{"e", "E"} {
		original := fmt.Sprintf(masks, order)
		fixed := rewritten(t, original, func(in ir.Instr) (fixes.Fix, bool) {
			if in.Op() != ir.BitCast || in.Operand(0).Type() == ir.Half {
				return fixes.Fix{}, false
			}
			return expand.MaskBitcast(in, ir.NewLayout(order), expand.Target{})
		})
		if strings.Contains(fixed, "i5") {
			t.Errorf("an odd integer is left in\n%s", fixed)
		}
		if before, after := results(original), results(fixed); !slices.Equal(before, after) {
			t.Errorf("with the layout %s, %q becomes %q in\n%s", order, before, after, fixed)
		}
	}
}
