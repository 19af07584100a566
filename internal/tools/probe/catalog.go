package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

func vectors(length uint64, lanes []*ir.Type) (types []*ir.Type) {
	for _, lane := range lanes {
		types = append(types, ir.VectorOf(length, lane))
	}
	return types
}

var (
	intLanes   = []*ir.Type{ir.I1, ir.I8, ir.I16, ir.I32, ir.I64}
	floatLanes = []*ir.Type{ir.Half, ir.Float, ir.Double}

	ints         = slices.Concat(intLanes, vectors(4, intLanes))
	bytesOrMore  = slices.Concat(intLanes[1:], vectors(4, intLanes[1:]))
	bytePairs    = slices.Concat(intLanes[2:], vectors(4, intLanes[2:]))
	floats       = slices.Concat(floatLanes, vectors(4, floatLanes))
	intVectors   = slices.Concat(vectors(3, intLanes), vectors(4, intLanes))
	floatVectors = slices.Concat(vectors(3, floatLanes), vectors(4, floatLanes))
	// The lanes of an intrinsic that only moves them hardly matter.
	moved     = vectors(4, []*ir.Type{ir.I32, ir.Float})
	masks     = []*ir.Type{ir.VectorOf(3, ir.I1), ir.VectorOf(4, ir.I1)}
	word      = []*ir.Type{ir.I32}
	single    = []*ir.Type{ir.Float}
	unchanged = []*ir.Type{nil} // the intrinsic is not overloaded
)

const (
	strict   = `metadata !"fpexcept.strict"`
	dynamic  = `metadata !"round.dynamic"; ` + strict
	static   = `metadata !"round.towardzero"; ` + strict
	someMask = "<4 x i1> <i1 true, i1 false, i1 true, i1 true>"
)

// intrinsics lists what is tried. A signature is the result and the arguments, with "; " between them. $T is the type
// that is tried, $S its lane, and $1, $8, $16, $32 and $64 are integers in its shape. An argument that is only a type is a
// value that the back end cannot know. $P points to memory, $V is a vector of such pointers, and $A is an alloca.
var intrinsics = []struct {
	names, signature string
	types            []*ir.Type
}{
	{"smin smax umin umax sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat clmul", "$T; $T; $T", ints},
	{"sadd.with.overflow uadd.with.overflow ssub.with.overflow usub.with.overflow smul.with.overflow umul.with.overflow", "{ $T, $1 }; $T; $T", ints},
	{"smul.fix umul.fix sdiv.fix udiv.fix smul.fix.sat umul.fix.sat sdiv.fix.sat udiv.fix.sat", "$T; $T; $T; i32 3", bytesOrMore},
	{"abs ctlz cttz", "$T; $T; i1 false", ints},
	{"ctlz cttz", "$T; $T; i1 true", ints},
	{"ctlz cttz", "$T; i32 77; i1 false", word},
	{"ctpop bitreverse", "$T; $T", ints},
	{"bswap", "$T; $T", bytePairs},
	{"fshl fshr", "$T; $T; $T; $T", ints},
	{"scmp ucmp", "$32; $T; $T", ints},

	{"fabs sqrt sin cos tan asin acos atan sinh cosh tanh exp exp2 exp10 log log2 log10", "$T; $T", floats},
	{"floor ceil trunc rint nearbyint round roundeven canonicalize arithmetic.fence", "$T; $T", floats},
	{"pow atan2 copysign minnum maxnum minimum maximum minimumnum maximumnum", "$T; $T; $T", floats},
	{"fma fmuladd", "$T; $T; $T; $T", floats},
	{"powi", "$T; $T; i32", floats},
	{"powi", "$T; $T; i32 5", floats},
	{"ldexp", "$T; $T; $32", floats},
	{"sincospi", "{ $T, $T }; $T", floats},
	{"is.fpclass", "$1; $T; i32 615", floats},
	{"lrint lround fptosi.sat fptoui.sat", "$32; $T", floats},
	{"lrint lround llrint fptosi.sat fptoui.sat", "$64; $T", floats},
	{"llround", "$64; $T", floatLanes},
	{"fptosi.sat fptoui.sat", "$16; $T", floats},
	{"fptosi.sat fptoui.sat", "$8; $T", floats},
	{"fptosi.sat fptoui.sat", "$1; $T", floats},
	{"convert.to.fp16", "i16; $T", single},
	{"convert.from.fp16", "$T; i16", single},
	{"fptrunc.round", `half; $T; metadata !"round.upward"`, single},

	{"vector.reduce.add vector.reduce.mul vector.reduce.and vector.reduce.or vector.reduce.xor", "$S; $T", intVectors},
	{"vector.reduce.smin vector.reduce.smax vector.reduce.umin vector.reduce.umax", "$S; $T", intVectors},
	{"vector.reduce.fmin vector.reduce.fmax vector.reduce.fminimum vector.reduce.fmaximum", "$S; $T", floatVectors},
	{"vector.reduce.fadd vector.reduce.fmul", "$S; $S; $T", floatVectors},
	{"vector.reverse", "$T; $T", moved},
	{"vector.splice vector.splice.left vector.splice.right", "$T; $T; $T; i32 1", moved},
	{"vector.insert", "$T; $T; <2 x $S>; i64 2", moved},
	{"vector.extract", "<2 x $S>; $T; i64 2", moved},
	{"vector.interleave2", "$T; <2 x $S>; <2 x $S>", moved},
	{"vector.deinterleave2", "{ <2 x $S>, <2 x $S> }; $T", moved},
	{"vector.partial.reduce.add", "<2 x $S>; <2 x $S>; $T", moved[:1]},
	{"matrix.transpose", "$T; $T; i32 2; i32 2", moved},
	{"stepvector", "$T", moved[:1]},
	{"experimental.vector.compress", "$T; $T; $1; $T", moved},
	{"experimental.vector.extract.last.active", "$S; $T; $1; $S", moved},
	{"experimental.cttz.elts", "i32; $T; i1 false", masks},
	{"get.active.lane.mask", "$T; i32; i32", masks},
	{"masked.load", "$T; $P; i32 4; $1; $T", moved[:1]},
	{"masked.load", "$T; $P; i32 4; " + someMask + "; $T", moved[:1]},
	{"masked.store", "void; $T; $P; i32 4; $1", moved[:1]},
	{"masked.store", "void; $T; $P; i32 4; " + someMask, moved[:1]},
	{"masked.expandload", "$T; $A; $1; $T", moved[:1]},
	{"masked.expandload", "$T; $A; " + someMask + "; $T", moved[:1]},
	{"masked.compressstore", "void; $T; $A; $1", moved[:1]},
	{"masked.compressstore", "void; $T; $A; " + someMask, moved[:1]},
	{"masked.gather", "$T; $V; i32 4; $1; $T", moved[:1]},
	{"masked.gather", "$T; $V; i32 4; " + someMask + "; $T", moved[:1]},
	{"masked.scatter", "void; $T; $V; i32 4; $1", moved[:1]},
	{"masked.scatter", "void; $T; $V; i32 4; " + someMask, moved[:1]},

	{"expect", "$T; $T; $T", intLanes},
	{"expect.with.probability", "$T; $T; $T; double 0.5", word},
	{"ssa.copy", "$T; $T", word},
	{"is.constant", "i1; $T", word},
	{"objectsize", "$T; $P; i1 false; i1 true; i1 false", word},
	{"assume", "void; i1", unchanged},
	{"donothing sideeffect trap debugtrap reset.fpenv reset.fpmode", "void", unchanged},
	{"ubsantrap", "void; i8 1", unchanged},
	{"allow.ubsan.check", "i1; i8 1", unchanged},
	{"pseudoprobe", "void; i64 1; i64 1; i32 0; i64 -1", unchanged},
	{"pcmarker set.rounding", "void; i32 1", unchanged},
	{"prefetch", "void; $A; i32 0; i32 0; i32 1", word},
	{"get.rounding", "i32", unchanged},
	{"readcyclecounter readsteadycounter", "i64", unchanged},
	{"vscale get.fpenv get.fpmode", "$T", word},
	{"set.fpenv set.fpmode", "void; $T", word},
	{"frameaddress", "ptr; i32 0", word},
	{"returnaddress", "ptr; i32 0", unchanged},
	{"stacksave addressofreturnaddress", "ptr", word},
	{"stackrestore", "void; $A", word},
	{"launder.invariant.group strip.invariant.group", "$P; $P", word},
	{"ptrmask", "$P; $P; i64 -16", word},
	{"var.annotation", "void; $A; ptr null; ptr null; i32 1; ptr null", word},
	{"annotation", "$T; $T; ptr null; ptr null; i32 1", word},
	{"experimental.widenable.condition", "i1", unchanged},
	{"get.dynamic.area.offset", "i64", word},
	{"sponentry stackaddress", "ptr", word},
	{"clear_cache", "void; $A; $A", unchanged},
	{"matrix.multiply", "$T; $T; $T; i32 2; i32 2; i32 2", moved},
	{"experimental.vector.match", "$1; $T; $T; $1", moved[:1]},
	{"vp.add vp.sub vp.mul vp.and vp.or vp.xor vp.shl vp.sdiv vp.udiv vp.smax vp.umin", "$T; $T; $T; $1; i32", moved[:1]},
	{"vp.fadd vp.fsub vp.fmul vp.fdiv", "$T; $T; $T; $1; i32", moved[1:]},

	{"experimental.constrained.fadd experimental.constrained.fsub experimental.constrained.fmul", "$T; $T; $T; " + dynamic, single},
	{"experimental.constrained.fadd experimental.constrained.fsub experimental.constrained.fmul", "$T; $T; $T; " + static, single},
	{"experimental.constrained.fdiv experimental.constrained.frem experimental.constrained.pow", "$T; $T; $T; " + dynamic, single},
	{"experimental.constrained.fdiv experimental.constrained.frem", "$T; $T; $T; " + static, single},
	{"experimental.constrained.fma experimental.constrained.fmuladd", "$T; $T; $T; $T; " + dynamic, single},
	{"experimental.constrained.fma experimental.constrained.fmuladd", "$T; $T; $T; $T; " + static, single},
	{"experimental.constrained.sqrt experimental.constrained.sin experimental.constrained.cos", "$T; $T; " + dynamic, single},
	{"experimental.constrained.exp experimental.constrained.exp2 experimental.constrained.log", "$T; $T; " + dynamic, single},
	{"experimental.constrained.log2 experimental.constrained.log10 experimental.constrained.rint", "$T; $T; " + dynamic, single},
	{"experimental.constrained.sqrt", "$T; $T; " + static, single},
	{"experimental.constrained.floor experimental.constrained.ceil", "$T; $T; " + strict, single},
	{"experimental.constrained.trunc experimental.constrained.round", "$T; $T; " + strict, single},
	{"experimental.constrained.minnum experimental.constrained.maxnum", "$T; $T; $T; " + strict, single},
	{"experimental.constrained.ldexp", "$T; $T; i32; " + dynamic, single},
	{"experimental.constrained.ldexp", "$T; $T; i32; " + static, single},
	{"experimental.constrained.fcmp experimental.constrained.fcmps", `i1; $T; $T; metadata !"olt"; ` + strict, single},
	{"experimental.constrained.fptosi experimental.constrained.fptoui", "i32; $T; " + strict, single},
	{"experimental.constrained.sitofp experimental.constrained.uitofp", "$T; i32; " + dynamic, single},
	{"experimental.constrained.fpext", "double; $T; " + strict, single},
	{"experimental.constrained.fptrunc", "$T; double; " + dynamic, single},

	{"spv.group.memory.barrier spv.group.memory.barrier.with.group.sync", "void", unchanged},
	{"spv.device.memory.barrier spv.device.memory.barrier.with.group.sync", "void", unchanged},
	{"spv.all.memory.barrier spv.all.memory.barrier.with.group.sync", "void", unchanged},
	{"spv.degrees spv.radians spv.frac spv.rsqrt spv.saturate", "$T; $T", floats},
	{"spv.step", "$T; $T; $T", floats},
	{"spv.lerp spv.smoothstep spv.nclamp", "$T; $T; $T; $T", floats},
	{"spv.firstbituhigh spv.firstbitshigh spv.firstbitlow", "$32; $T", bytesOrMore},
	{"spv.resource.getdimensions.x", `i32; target("spirv.Image", float, 5, 2, 0, 0, 2, 0) poison`, word},
	{"nvvm.read.ptx.sreg.tid.x amdgcn.workitem.id.x dx.flattened.thread.id.in.group", "i32", unchanged},
}

// catalog is every probe, in groups that tend to share a verdict.
func catalog() (groups [][]probe) {
	for _, row := range intrinsics {
		for name := range strings.FieldsSeq(row.names) {
			var group []probe
			for _, t := range row.types {
				group = append(group, callProbe(name, row.signature, t, use{}))
			}
			groups = append(groups, group)
		}
	}
	return slices.Concat(groups, pairs(), atomicOperations(), synchronizations())
}

// pairs tries the functions with two results, whose lowering depends on how they are used.
func pairs() (groups [][]probe) {
	for _, row := range [][2]string{{"frexp", "{ $T, $32 }; $T"}, {"modf", "{ $T, $T }; $T"}, {"sincos", "{ $T, $T }; $T"}} {
		for _, unread := range [][]int{nil, {0}, {1}} {
			for _, later := range []bool{false, true} {
				var group []probe
				for _, t := range floats {
					group = append(group, callProbe(row[0], row[1], t, use{unread, later}))
				}
				groups = append(groups, group)
			}
		}
	}
	return groups
}

func atomicOperations() (groups [][]probe) {
	pointer := []*ir.Type{ir.PointerTo(nil, 1)}
	add := func(format string, types ...[]*ir.Type) {
		var group []probe
		for _, t := range slices.Concat(types...) {
			group = append(group, atomicProbe(format, t, false))
		}
		groups = append(groups, group)
	}
	for name := range strings.FieldsSeq("add sub and nand or xor max min umax umin uinc_wrap udec_wrap usub_cond usub_sat") {
		add("atomicrmw "+name+" $P, $X $O", intLanes[1:])
	}
	for name := range strings.FieldsSeq("fadd fsub fmax fmin fmaximum fminimum fmaximumnum fminimumnum") {
		add("atomicrmw "+name+" $P, $X $O", floatLanes, vectors(2, floatLanes[:2]))
	}
	add("atomicrmw xchg $P, $X $O", intLanes[1:], floatLanes, pointer)
	add("cmpxchg $P, $X, $X $O monotonic", intLanes[1:], pointer)
	add("load atomic $T, $P $O, align 8", intLanes[1:], floatLanes, pointer)
	add("store atomic $X, $P $O, align 8", intLanes[1:], floatLanes, pointer)
	return groups
}

func synchronizations() (groups [][]probe) {
	for _, access := range [][2]string{
		{"atomicrmw add $P, $X %s", "monotonic acquire release acq_rel seq_cst"},
		{"cmpxchg $P, $X, $X %s monotonic", "monotonic acquire release acq_rel seq_cst"},
		{"load atomic $T, $P %s, align 4", "unordered monotonic acquire seq_cst"},
		{"store atomic $X, $P %s, align 4", "unordered monotonic release seq_cst"},
		{"fence %s", "acquire release acq_rel seq_cst"},
	} {
		for _, scope := range []string{"", "singlethread", "subgroup", "workgroup", "device", "agent"} {
			var group []probe
			for ordering := range strings.FieldsSeq(access[1]) {
				if scope != "" {
					ordering = fmt.Sprintf("syncscope(%q) %s", scope, ordering)
				}
				group = append(group, atomicProbe(fmt.Sprintf(access[0], ordering), ir.I32, true))
			}
			groups = append(groups, group)
		}
	}
	return groups
}
