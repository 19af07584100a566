package backend

import (
	"slices"
	"strings"
	"sync"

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
		dx.normalize dx.frac dx.rsqrt dx.isnan dx.isinf dx.fdot dx.dot2 dx.dot3 dx.dot4 dx.ddx dx.ddy`)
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

// loweredIn21 has those that LLVM 21 lowers or expands. Copies and fills are left to their own rules.
var loweredIn21 = sync.OnceValue(func() intrinsic.Table[struct{}] {
	table := intrinsic.Table[struct{}]{}
	for name := range strings.FieldsSeq(`sin cos tan asin acos atan atan2 sinh cosh tanh exp exp2 log log2 log10 pow powi sqrt
		roundeven floor ceil trunc fabs maxnum minnum fmuladd abs smax smin umax umin bitreverse ctpop uadd.with.overflow usub.sat
		vector.reduce.add vector.reduce.fadd is.fpclass memcpy memmove memset lifetime dbg
		dx.saturate dx.isinf dx.frac dx.rsqrt dx.firstbitlow dx.firstbituhigh dx.firstbitshigh dx.imad dx.umad dx.dot2 dx.dot3 dx.dot4
		dx.dot2add dx.dot4add dx.fdot dx.sdot dx.udot dx.all dx.any dx.cross dx.uclamp dx.sclamp dx.nclamp dx.degrees dx.radians
		dx.lerp dx.normalize dx.sign dx.step dx.asdouble dx.splitdouble dx.discard dx.group.memory.barrier.with.group.sync
		dx.thread.id dx.group.id dx.flattened.thread.id.in.group dx.wave.is.first.lane dx.wave.getlaneindex dx.wave.any dx.wave.all
		dx.wave.readlane dx.wave.reduce.sum dx.wave.reduce.usum dx.wave.reduce.max dx.wave.reduce.umax dx.wave.active.countbits
		dx.resource.handlefrombinding dx.resource.handlefromimplicitbinding dx.resource.casthandle dx.resource.getpointer
		dx.resource.updatecounter dx.resource.load.typedbuffer dx.resource.store.typedbuffer dx.resource.load.rawbuffer
		dx.resource.store.rawbuffer dx.resource.load.cbufferrow`) {
		table[name] = struct{}{}
	}
	return table
})

func isLoweredIn21(call ir.Instr) bool {
	_, _, lowered := loweredIn21().Lookup(call.CalleeName())
	return lowered
}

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
