package scalarize

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// elementwise are the intrinsics that compute each lane from the same lane of their arguments, and have a scalar form.
var elementwise = func() intrinsic.Table[struct{}] {
	table := intrinsic.Table[struct{}]{}
	for name := range strings.FieldsSeq(`abs smax smin umax umin scmp ucmp bswap bitreverse ctpop ctlz cttz fshl fshr
		sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat smul.fix umul.fix smul.fix.sat umul.fix.sat fptosi.sat fptoui.sat
		sqrt sin cos tan asin acos atan atan2 sinh cosh tanh pow powi exp exp2 exp10 ldexp log log2 log10 fma fmuladd fabs
		minnum maxnum minimum maximum minimumnum maximumnum copysign floor ceil trunc rint nearbyint round roundeven
		lround llround lrint llrint canonicalize is.fpclass arithmetic.fence ptrmask
		spv.saturate spv.frac spv.rsqrt spv.lerp spv.step spv.smoothstep spv.sign spv.degrees spv.radians spv.isinf spv.isnan
		spv.uclamp spv.sclamp spv.nclamp spv.firstbitlow spv.firstbituhigh spv.firstbitshigh`) {
		table[name] = struct{}{}
	}
	return table
}()

// IsLaneWise reports whether in calls an elementwise intrinsic on vectors.
func IsLaneWise(in ir.Instr) bool {
	_, _, found := elementwise.Exact(in.CalleeName())
	return found && in.Op() == ir.Call && in.Type().IsVector()
}

var mangledLanes = regexp.MustCompile(`\.v\d+`)

// laneCall declares and calls the scalar form of an intrinsic.
func (s *splitter) laneCall(in ir.Instr, index int) fixes.Value {
	var args []fixes.Value
	var params []string
	for _, arg := range in.Args() {
		args, params = append(args, s.lane(arg, index)), append(params, arg.Type().Scalar().String())
	}
	t, callee := in.Type().Elem(), mangledLanes.ReplaceAllString(in.CalleeName(), ".")
	s.Declare(callee, fmt.Sprintf("declare %s @%s(%s)", t, callee, strings.Join(params, ", ")))
	return s.Before(in).Emit(laneName(in.Local(), index), t, "call $F$V @$V($V)", in.Flags()&ir.FastMath, t, callee, fixes.List(args...))
}
