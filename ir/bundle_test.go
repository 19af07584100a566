package ir_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/llegal/llegal/ir"
)

func TestBundles(t *testing.T) {
	for call, want := range map[string]string{
		`call void @g([1 x i8] [i8 1])`:                                                   "",
		`call void @g() preallocated([1 x i8]) "key"="["`:                                 "",
		`callbr void asm "", "!i"() to label %b [label %b]`:                               "",
		`call void @g() [ "a"(), "b"(i32 1, [1 x i8] [i8 2]), "c"(ptr null) ]`:            "a() b(1 [i8 2]) c(null)",
		`call void @g(i32 0) "key" [ "a"(i64 ptrtoint (ptr @g to i64)) ]`:                 "a(ptrtoint (ptr @g to i64))",
		`invoke void @g(i32 0) [ "a"(i32 1), "b"() ] to label %b unwind label %b, !n !{}`: "a(1) b()",
	} {
		var got []string
		for b := range firstInstr("define void @f() {\n  " + call + "\nb:\n  ret void\n}\n").Bundles() {
			var operands []string
			for i := range b.Len() {
				operands = append(operands, b.Operand(i).Text())
			}
			got = append(got, fmt.Sprintf("%s(%s)", b.Tag, strings.Join(operands, " ")))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s has the bundles %q, not %q", call, got, want)
		}
	}
}

func firstInstr(text string) ir.Instr {
	return ir.Parse(ir.NewText(text), nil).Modules()[0].Functions()[0].Instr(0)
}
