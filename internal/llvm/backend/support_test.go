package backend_test

import (
	"testing"

	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

func TestRefusers(t *testing.T) {
	for _, each := range []struct {
		name           string
		t              *ir.Type
		kernel, shader backend.Set
	}{
		{"abs", ir.I1, backend.All, backend.LLC}, // the first line
		{"vscale", ir.I32, backend.All, backend.LLC},
		{"ctpop", ir.I32, backend.None, backend.None},
		{"ctpop", ir.VectorOf(2, ir.I16), backend.None, backend.LLC22},
		{"ctpop", ir.VectorOf(3, ir.I16), backend.None, backend.LLC22},
		{"ctpop", ir.Int(24), backend.None, backend.None}, // some widths pass
		{"bswap", ir.Int(48), backend.None, backend.LLC},  // none does
		{"sin", ir.Float, backend.None, backend.None},
		{"sincos", ir.FP128, backend.LLC22 | backend.Translator, backend.LLC22},
		{"aaa", nil, backend.None, backend.None},
		{"zzz", ir.I32, backend.None, backend.None},
	} {
		operation := backend.Intrinsic(each.name, each.t)
		if kernel, shader := operation.Refusers(false), operation.Refusers(true); kernel != each.kernel || shader != each.shader {
			t.Errorf("%s: %q refuse it in a kernel and %q in a shader, not %q and %q", operation, kernel, shader, each.kernel, each.shader)
		}
	}
}
