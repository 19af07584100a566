package probe

import (
	"fmt"

	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/ir"
)

// keywords has a probe for every attribute, calling convention and atomic operation that the parser knows.
func keywords() (probes []Probe) {
	for _, word := range ir.Words(ir.AttributeWord) {
		probes = append(probes, Probe{Name: word, Module: withAttribute(word)})
	}
	for _, word := range ir.Words(ir.ConventionWord) {
		spelling := word + map[string]string{"cc": " 10", "riscv_vls_cc": "(32)"}[word]
		params := map[string]string{"amdgpu_gfx_whole_wave": "i1"}[word]
		probes = append(probes, Probe{Name: word, Module: "declare " + spelling + " void @f(" + params + ")"})
	}
	for _, word := range ir.Words(ir.AtomicOperationWord) {
		operands := "i32* %p, i32 1"
		if word[0] == 'f' {
			operands = "float* null, float 1.0"
		}
		probes = append(probes, Probe{Name: word, Module: body("%r = atomicrmw " + word + " " + operands + " monotonic")})
	}
	return probes
}

var attributeArguments = map[string]string{
	"align": " 4", "alignstack": "(4)", "allockind": `("free")`, "allocsize": "(0)", "captures": "(none)", "denormal_fpenv": "(dynamic)",
	"dereferenceable": "(4)", "dereferenceable_or_null": "(4)", "initializes": "((0, 4))", "memory": "(none)", "vscale_range": "(1, 2)",
}

func withAttribute(word string) string {
	spelling := word + attributeArguments[word]
	switch word {
	case "byref", "byval", "inalloca", "preallocated", "sret":
		return "declare void @f(i8* " + word + "(i8))"
	case "align", "allocptr", "captures", "dead_on_return", "dead_on_unwind", "dereferenceable", "dereferenceable_or_null", "initializes",
		"inreg", "nest", "noalias", "nocapture", "nonnull", "noundef", "swiftasync", "swifterror", "swiftself", "writable":
		return "declare void @f(i8** " + spelling + ")"
	case "allocalign", "noext", "returned", "signext", "zeroext":
		return "declare i32 @f(i32 " + word + ")"
	case "nofpclass":
		return "declare void @f(float nofpclass(nan))"
	case "range":
		return "declare void @f(i32 range(i32 0, 2))"
	case "immarg":
		return "declare i32 @llvm.ctlz.i32(i32, i1 immarg)"
	case "elementtype":
		return body(`call void asm "", "*m"(i32* elementtype(i32) %p)`)
	case "builtin":
		return "declare void @g()\n" + body("call void @g() builtin")
	case "optnone":
		spelling += " noinline"
	}
	return "declare void @f(i32) unnamed_addr " + spelling
}

// operands fit an opcode, as constants that LLVM cannot fold. A constant expression repeats the type of a second operand.
func operands(op ir.Opcode, constant bool) (predicate, list string) {
	const integer, float = "i32 ptrtoint (i8* @g to i32)", "float bitcast (i32 ptrtoint (i8* @g to i32) to float)"
	const vector = "<2 x i16> bitcast (" + integer + " to <2 x i16>)"
	pair := func(value string) string {
		if constant {
			return value + ", " + value
		}
		return value + ", undef"
	}
	switch {
	case op == ir.ICmp:
		return "ult ", pair(integer)
	case op == ir.FCmp:
		return "olt ", pair(float)
	case op.IsBinary() && op.IsFloatArithmetic():
		return "", pair(float)
	case op.IsBinary():
		return "", pair(integer)
	}
	return "", map[ir.Opcode]string{
		ir.Trunc: integer + " to i8", ir.ZExt: integer + " to i64", ir.SExt: integer + " to i64",
		ir.FPTrunc: float + " to half", ir.FPExt: float + " to double", ir.FPToUI: float + " to i32", ir.FPToSI: float + " to i32",
		ir.UIToFP: integer + " to float", ir.SIToFP: integer + " to float", ir.BitCast: integer + " to float",
		ir.PtrToInt: "i8* @g to i64", ir.PtrToAddr: "i8* @g to i64", ir.IntToPtr: integer + " to i8*",
		ir.AddrSpaceCast: "i8* @g to i8 addrspace(1)*", ir.GetElementPtr: "i8, i8* @g, i32 1",
		ir.FNeg: float, ir.Select: "i1 true, " + float + ", " + float,
		ir.ExtractElement: vector + ", i32 0", ir.InsertElement: vector + ", i16 0, i32 0",
		ir.ShuffleVector: vector + ", " + vector + ", <2 x i32> zeroinitializer",
		ir.ExtractValue:  "{ i8 } undef, 0", ir.InsertValue: "{ i8 } undef, i8 0, 0",
		ir.AtomicRMW: "fadd <2 x float>* null, <2 x float> undef monotonic",
	}[op]
}

const variable = "@g = global i8 0\n"

func instruction(op ir.Opcode, flag string) string {
	predicate, list := operands(op, false)
	return variable + body(fmt.Sprintf("%%r = %s %s %s%s", op, flag, predicate, list))
}

func constantExpr(op ir.Opcode, flag string) string {
	predicate, list := operands(op, true)
	result := ir.Parse(ir.NewText(instruction(op, "")), nil).Modules()[0].Function("f").Instr(0).Type()
	return fmt.Sprintf("%s@h = global %s %s %s %s(%s)", variable, result, op, flag, predicate, list)
}

func hasConstantForm(op ir.Opcode) bool { return op.IsPure() && op != ir.Freeze }

func constantExprs() (probes []Probe) {
	for _, op := range ir.Opcodes(hasConstantForm) {
		probes = append(probes, Probe{Name: construct.Constant(op), Module: constantExpr(op, "")})
	}
	return probes
}

// flags has a probe for every flag on every opcode that computes a value, as an instruction and as a constant.
func flags() []Probe {
	probes := []Probe{{Name: construct.Flag(ir.Elementwise, ir.AtomicRMW, false), Module: instruction(ir.AtomicRMW, "elementwise")}}
	for _, op := range ir.Opcodes(hasConstantForm) {
		for flag := ir.InBounds; flag <= ir.Fast; flag <<= 1 { // fast stands for the fast-math flags after it
			if op.AllowedFlags()&flag == 0 {
				continue
			}
			probes = append(probes,
				Probe{Name: construct.Flag(flag, op, false), Module: instruction(op, flag.String())},
				Probe{Name: construct.Flag(flag, op, true), Module: constantExpr(op, flag.String())})
		}
	}
	return probes
}
