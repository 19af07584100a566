package shader

import (
	"strings"

	"github.com/llegal/llegal/ir"
)

// DescribeInstr names an instruction in a message, as in "add %sum" or "store".
func DescribeInstr(in ir.Instr) string {
	if !in.Local().Valid() {
		return in.Op().String()
	}
	return in.Op().String() + " " + in.String()
}

// Alternatives writes "a, b or c".
func Alternatives(words []string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}
