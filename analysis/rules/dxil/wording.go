package dxil

import (
	"strings"

	"github.com/llegal/llegal/ir"
)

// describeInstr names an instruction in a message, as in "add %sum" or "store".
func describeInstr(in ir.Instr) string {
	if !in.Local().Valid() {
		return in.Op().String()
	}
	return in.Op().String() + " " + in.String()
}

// alternatives writes "a, b or c".
func alternatives(words []string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}
