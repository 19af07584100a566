package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/ir"
)

func checkWrappedGlobal(pass *analysis.Pass, v ir.Operand) *fault {
	wrapped := v.Element(0)
	switch v.Wrapper() {
	case "ptrauth":
		return checkSignedPointer(v)
	case "dso_local_equivalent":
		if g := pass.GlobalOf(wrapped); g != nil && !g.Broken && g.ValueType != nil && g.ValueType.Kind() != ir.FunctionType {
			return faultf(wrapped.Span(), "dso_local_equivalent needs a function, but %s is %s", g, g.ValueType)
		}
	}
	return nil
}

// signedParts are the operands of ptrauth. A nil type is any pointer.
var signedParts = []struct {
	role string
	t    *ir.Type
}{{"the base", nil}, {"the key", ir.I32}, {"the discriminator", ir.I64}, {"the address discriminator", nil}, {"the deactivation symbol", nil}}

func checkSignedPointer(v ir.Operand) *fault {
	if count := v.NumElements(); count < 2 || count > len(signedParts) {
		return faultf(v.Span(), "ptrauth takes a pointer, a key and up to three more, but this has %s", printable.Plural(count, "operand"))
	}
	for i := range v.NumElements() {
		switch part, given := signedParts[i], v.Element(i); {
		case !known(given.Type()):
		case part.t == nil && !given.Type().IsPointer():
			return faultf(given.FullSpan(), "%s of ptrauth must be a pointer, not %s", part.role, given.Type())
		case part.t != nil && !isIntConstant(given, part.t):
			return faultf(given.FullSpan(), "%s of ptrauth must be an %s literal", part.role, part.t)
		}
	}
	return mustBe(v.Element(0), v.Type(), "the base of ptrauth, like its result,")
}
