// Package lowering knows the intrinsics and the types that the back end can lower, which are those that a fix may write.
package lowering

import (
	"slices"
	"strings"
	"sync"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/legalize/expand"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// Overloads are the scalar or lane types that an intrinsic's first argument may have. Nil allows any.
type Overloads []*ir.Type

var (
	HalfOrFloat = Overloads{ir.Half, ir.Float}
	anyFloat    = Overloads{ir.Half, ir.Float, ir.Double}
	anyInteger  = Overloads{ir.I16, ir.I32, ir.I64}
)

// Expanded has the intrinsics that the back end writes out or deletes.
var Expanded = setOf(`assume abs usub.sat fshl fshr exp log log10 pow powi atan2 copysign umul.with.overflow smul.with.overflow
	vector.reduce.add vector.reduce.fadd matrix.multiply matrix.transpose`)

// In21 has those that LLVM 21 lowers or expands. Copies and fills are left to their own rules.
var In21 = sync.OnceValue(func() intrinsic.Table[struct{}] {
	return setOf(`sin cos tan asin acos atan atan2 sinh cosh tanh exp exp2 log log2 log10 pow powi sqrt
		roundeven floor ceil trunc fabs maxnum minnum fmuladd abs smax smin umax umin bitreverse ctpop uadd.with.overflow usub.sat
		vector.reduce.add vector.reduce.fadd is.fpclass memcpy memmove memset lifetime dbg
		dx.saturate dx.isinf dx.frac dx.rsqrt dx.firstbitlow dx.firstbituhigh dx.firstbitshigh dx.imad dx.umad dx.dot2 dx.dot3 dx.dot4
		dx.dot4add dx.fdot dx.sdot dx.udot dx.all dx.any dx.cross dx.uclamp dx.sclamp dx.nclamp dx.degrees dx.radians
		dx.lerp dx.normalize dx.sign dx.step dx.asdouble dx.splitdouble dx.discard dx.group.memory.barrier.with.group.sync
		dx.thread.id dx.group.id dx.flattened.thread.id.in.group dx.wave.is.first.lane dx.wave.getlaneindex dx.wave.any dx.wave.all
		dx.wave.readlane dx.wave.reduce.sum dx.wave.reduce.usum dx.wave.reduce.max dx.wave.reduce.umax dx.wave.active.countbits
		dx.resource.handlefrombinding dx.resource.handlefromimplicitbinding dx.resource.casthandle dx.resource.getpointer
		dx.resource.updatecounter dx.resource.load.typedbuffer dx.resource.store.typedbuffer dx.resource.load.rawbuffer
		dx.resource.store.rawbuffer dx.resource.load.cbufferrow`)
})

func setOf(names string) intrinsic.Table[struct{}] {
	set := intrinsic.Table[struct{}]{}
	for name := range strings.FieldsSeq(names) {
		set[name] = struct{}{}
	}
	return set
}

// Intrinsics has those that the back end lowers, expands or drops, after DXIL.td and DXILIntrinsicExpansion.cpp.
var Intrinsics = func() intrinsic.Table[Overloads] {
	table := intrinsic.Table[Overloads]{}
	add := func(types Overloads, names string) {
		for name := range strings.FieldsSeq(names) {
			table[name] = types
		}
	}
	add(HalfOrFloat, `sin cos tan asin acos atan atan2 sinh cosh tanh exp exp2 log log2 log10 pow powi sqrt roundeven floor ceil trunc
		dx.frac dx.rsqrt dx.isnan dx.isinf dx.fdot dx.dot2 dx.dot3 dx.dot4 dx.ddx dx.ddy dx.normalize`)
	add(anyFloat, "fabs maxnum minnum fmuladd dx.saturate dx.nclamp")
	add(Overloads{ir.Double}, "fma")
	add(anyInteger, `abs smax smin umax umin bitreverse ctpop dx.imad dx.umad dx.firstbitlow dx.firstbituhigh dx.firstbitshigh
		dx.sclamp dx.uclamp dx.sdot dx.udot`)
	add(slices.Concat(anyFloat, anyInteger), "dx.wave.reduce")
	add(slices.Concat(anyFloat, Overloads{ir.I1}, anyInteger), "dx.wave.readlane")
	add(Overloads{ir.I32}, "uadd.with.overflow")
	add(nil, "memcpy memmove memset lifetime is.fpclass dx dbg experimental.convergence experimental.noalias.scope.decl")
	for name := range Expanded {
		add(table[name], name)
	}
	return table
}()

func (s Overloads) Allows(t *ir.Type) bool {
	return s == nil || t == nil || slices.Contains(s, t.Scalar())
}

func (s Overloads) String() string {
	names := make([]string, len(s))
	for i, t := range s {
		names[i] = t.String()
	}
	return shader.Alternatives(names)
}

// Writable allows an expansion only the intrinsics that are DXIL operations in every release, and none in final DXIL.
func Writable(pass *analysis.Pass) expand.Target {
	if pass.Target.Family != target.DXIL {
		return expand.Target{}
	}
	return expand.Target{VagueHalf: shader.MinimumPrecision.Of(pass), Has: func(name string, t *ir.Type) bool {
		types, lowered := Intrinsics[name]
		_, isExpanded := Expanded[name]
		_, isOld := In21()[name]
		return lowered && !isExpanded && isOld && t != nil && types.Allows(t)
	}}
}
