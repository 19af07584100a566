package difftest

import (
	"strings"

	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// emulateHLSL computes one of HLSL's arithmetic functions with what the host has.
func (s *instrumenter) emulateHLSL(call ir.Instr) {
	name, t := strings.TrimPrefix(intrinsic.Base(call.CalleeName()), "llvm.dx."), call.Arg(0).Type()
	a, b, c := call.Arg(0).Text(), call.Arg(1).Text(), call.Arg(2).Text()
	dot := func(t *ir.Type, a, b string) string {
		return s.emit("call %s @llvm.vector.reduce.add(%s %s)", t.Elem(), t, s.emit("mul %s %s, %s", t, a, b))
	}
	var result string
	switch name {
	case "imad", "umad":
		result = s.emit("add %s %s, %s", t, s.emit("mul %s %s, %s", t, a, b), c)
	case "sclamp", "uclamp":
		const extremum = "call %[1]s @llvm.%[2]c%[3]s(%[1]s %[4]s, %[1]s %[5]s)"
		result = s.emit(extremum, t, name[0], "min", s.emit(extremum, t, name[0], "max", a, b), c)
	case "sdot", "udot":
		result = dot(t, a, b)
	case "isinf", "isnan":
		result = s.emit("call %s @llvm.is.fpclass(%s %s, i32 %d)", call.Type(), t, a, map[string]int{"isinf": 516, "isnan": 3}[name])
	default:
		return
	}
	s.replace(call.BodySpan(), "bitcast "+call.Type().String()+" "+result+" to "+call.Type().String())
	s.placeBefore(call)
}
