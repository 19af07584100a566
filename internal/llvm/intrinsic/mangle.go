package intrinsic

import (
	"fmt"

	"github.com/llegal/llegal/ir"
)

// Mangle spells a number, an opaque pointer or a fixed vector of either as the name of an intrinsic does.
func Mangle(t *ir.Type) string {
	switch {
	case t.IsVector():
		return fmt.Sprint("v", t.Len(), Mangle(t.Elem()))
	case t.IsPointer():
		return fmt.Sprint("p", t.AddrSpace())
	case t == ir.BFloat:
		return "bf16"
	case t.IsFloat():
		return fmt.Sprint("f", t.Bits())
	}
	return t.String()
}
