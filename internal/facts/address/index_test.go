package address_test

import (
	"fmt"
	"testing"

	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/ir"
)

func TestBoundsOf(t *testing.T) {
	for body, want := range map[string]string{
		"%i = add i32 %x, 4":                       "multiple of 1",
		"%i = and i32 %x, 60":                      "multiple of 4 in 0..60",
		"%i = and i32 %x, -8":                      "multiple of 8",
		"%i = mul i32 %x, 12":                      "multiple of 4",
		"%i = mul nsw i32 %x, 12":                  "multiple of 12",
		"%a = urem i32 %x, 5\n%i = mul i32 %a, 12": "multiple of 12 in 0..48",
		"%i = lshr i32 %x, 29":                     "multiple of 1 in 0..7",
		"%a = and i32 %x, 255\n%b = trunc i32 %a to i8\n%i = sext i8 %b to i32":                      "multiple of 1",
		"%a = and i32 %x, 6\n%i = freeze i32 %a":                                                     "multiple of 1",
		"%a = trunc i32 %x to i8\n%i = zext i8 %a to i32":                                            "multiple of 1 in 0..255",
		"%c = icmp eq i32 %x, 0\n%i = select i1 %c, i32 -4, i32 8":                                   "multiple of 4 in -4..8",
		"br label %l\nl:\n%i = phi i32 [ 8, %0 ], [ %n, %l ]\n%n = add i32 %i, 4\nbr label %l\nend:": "multiple of 4",
	} {
		f := ir.Parse(ir.NewText("define void @f(i32 %x) {\n"+body+"\n%use = freeze i32 %i\nret void\n}\n"), nil).Modules()[0].Functions()[0]
		b := address.BoundsOf(f.Lookup("use").Instr().Operand(0))
		got := fmt.Sprint("multiple of ", b.Multiple)
		if b.Bounded {
			got += fmt.Sprintf(" in %d..%d", b.Low, b.High)
		}
		if got != want {
			t.Errorf("%s\nis a %s, want a %s", body, got, want)
		}
	}
}
