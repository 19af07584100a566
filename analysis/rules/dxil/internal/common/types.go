package common

import (
	"strings"

	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/ir"
)

// integerIn finds among an instruction's result and operands an integer type of a matching width. Before the back end
// that includes vectors and leaves out the arguments of intrinsics; the validator looks at neither vectors nor calls.
func integerIn(in ir.Instr, final bool, match func(bits int) bool) *ir.Type {
	matches := func(t *ir.Type) bool {
		if !final {
			t = t.Scalar()
		}
		return t.IsInt() && match(t.Bits())
	}
	if final && in.Op() == ir.Call {
		return nil
	} else if t := in.Type(); matches(t) {
		return t
	}
	for v := range in.Operands() {
		if t := v.Type(); matches(t) && !shader.CallsIntrinsic(in) {
			return t
		}
	}
	return nil
}

// bareTypeName is the name of a struct without its opening quote, for testing a prefix.
func bareTypeName(t *ir.Type) string { return strings.TrimPrefix(t.Name(), `"`) }
