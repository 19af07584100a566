package backend

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// An overloadSet is the scalar or lane types that an intrinsic's first argument may have. Nil allows any.
type overloadSet []*ir.Type

var (
	halfOrFloat = overloadSet{ir.Half, ir.Float}
	anyFloat    = overloadSet{ir.Half, ir.Float, ir.Double}
	anyInteger  = overloadSet{ir.I16, ir.I32, ir.I64}
)

// loweredIntrinsics has the intrinsics that the back end lowers, expands or drops, after DXIL.td and
// DXILIntrinsicExpansion.cpp.
var loweredIntrinsics = func() intrinsic.Table[overloadSet] {
	table := intrinsic.Table[overloadSet]{}
	add := func(types overloadSet, names string) {
		for name := range strings.FieldsSeq(names) {
			table[name] = types
		}
	}
	add(halfOrFloat, `sin cos tan asin acos atan atan2 sinh cosh tanh exp exp2 log log2 log10 pow powi sqrt roundeven floor ceil trunc
		dx.frac dx.rsqrt dx.isnan dx.isinf dx.fdot dx.dot2 dx.dot3 dx.dot4 dx.ddx dx.ddy`)
	add(anyFloat, "fabs maxnum minnum fmuladd dx.saturate")
	add(overloadSet{ir.Double}, "fma")
	add(anyInteger, "abs smax smin umax umin bitreverse ctpop dx.imad dx.umad dx.firstbitlow dx.firstbituhigh dx.firstbitshigh")
	add(overloadSet{ir.I32}, "uadd.with.overflow")
	add(nil, "memcpy memmove memset lifetime is.fpclass dx dbg experimental.convergence experimental.noalias.scope.decl")
	for name := range expanded {
		add(table[name], name)
	}
	return table
}()

func (s overloadSet) allows(t *ir.Type) bool {
	return s == nil || t == nil || slices.Contains(s, t.Scalar())
}

func (s overloadSet) String() string {
	names := make([]string, len(s))
	for i, t := range s {
		names[i] = t.String()
	}
	return shader.Alternatives(names)
}
