package common

import (
	"cmp"
	"strings"

	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/ir"
)

// integerIn finds among an instruction's result and operands an integer type of a matching width. Before the back end
// that includes vectors and leaves out the arguments of intrinsics; the validator looks at neither vectors nor calls.
func integerIn(in ir.Instr, final bool, match func(bits int) bool) *ir.Type {
	if final && in.Op() == ir.Call {
		return nil
	} else if t := in.Type(); isInteger(t, final) && match(t.Scalar().Bits()) {
		return t
	}
	for i := range in.NumOperands() {
		if t := in.Operand(i).Type(); isInteger(t, final) && match(t.Scalar().Bits()) && !shader.CallsIntrinsic(in) {
			return t
		}
	}
	return nil
}

func isInteger(t *ir.Type, final bool) bool {
	return t.IsInt() || !final && t.IsVector() && t.Elem().IsInt()
}

// bareTypeName is the name of a struct without its opening quote, for testing a prefix.
func bareTypeName(t *ir.Type) string { return strings.TrimPrefix(t.Name(), `"`) }

// isDearToSearch is true of a type that leads to a list of others, which a quick test must not walk for each function.
func isDearToSearch(t *ir.Type) bool {
	for t.Elem() != nil || t.Pointee() != nil {
		t = cmp.Or(t.Elem(), t.Pointee())
	}
	return t.IsStruct() || t.Kind() == ir.FunctionType || len(t.Fields()) > 0
}
