package dxilmodule

import (
	"strings"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

// operationPrefix starts the name of each function that stands for a DXIL operation.
const operationPrefix = "dx.op."

// An Operation is what one opcode means. It must not be changed.
type Operation struct {
	Code uint32
	Name string
	// Reserved opcodes have nothing but a name.
	Reserved bool
	// Function is the callee's name without its overload suffixes. Many operations share one.
	Function string
	// Overloads lists the choices for each suffix: "f32", "vf32" for its vectors, or "udt" or "object" for a struct.
	Overloads [][]string
	// Result and the parameters' types are spelled as in LLVM, with $0 to $3 for the overload types.
	Result string
	// Params leaves out the opcode, so Params[i] is argument i+1.
	Params      []Param
	ShaderModel target.Version
	// Stages is nil if every stage has the operation.
	Stages []Stage
	// Attribute is "readnone", "readonly", "noduplicate", "noreturn" or the like, or "".
	Attribute string
	// Gradient operations take derivatives across a quad. Wave operations need the shader flag WaveOps.
	Gradient, Wave bool
}

// A Param is a parameter of an operation.
type Param struct {
	Name, Type string
	// Constant is true if the argument must be a literal.
	Constant bool
	// Values names the values of an enum, and is nil for other parameters.
	Values Enum
	// Bits names the bits of a mask, and is nil for other parameters.
	Bits Enum
}

// A Call is a call of dx.op.* with the operation that its opcode names.
type Call struct {
	ir.Instr
	Operation *Operation
}

// Named is the argument for the parameter with a name, or the zero Operand.
func (c Call) Named(param string) ir.Operand {
	for i := range c.Operation.Params {
		if c.Operation.Params[i].Name == param {
			return c.Arg(i + 1)
		}
	}
	return ir.Operand{}
}

// IsOperation reports whether in calls a function dx.op.*.
func IsOperation(in ir.Instr) bool { return in.Op() == ir.Call && IsOperationName(in.CalleeName()) }

// IsOperationName reports whether a canonical name starts with "dx.op.".
func IsOperationName(name string) bool {
	return strings.HasPrefix(strings.TrimPrefix(name, `"`), operationPrefix)
}

// OperationOf is the operation that the opcode of a call of dx.op.* names, or nil. The call may not fit it.
func OperationOf(call ir.Instr) *Operation {
	if !IsOperation(call) {
		return nil
	} else if code, ok := call.Arg(0).Uint(); ok {
		return operations()[code]
	}
	return nil
}
