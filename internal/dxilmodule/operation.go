package dxilmodule

import (
	_ "embed" // for the table of operations
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

// OperationPrefix starts the name of each function that stands for a DXIL operation.
const OperationPrefix = "dx.op."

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
	Gradient, Wave, Experimental bool
}

// A Param is a parameter of an operation.
type Param struct {
	Name, Type string
	// Constant is true if the argument must be a literal.
	Constant bool
	// Values names the values of an enum, and is nil for other parameters.
	Values Enum
}

// IsOperation reports whether in calls a function dx.op.*.
func IsOperation(in ir.Instr) bool {
	return in.Op() == ir.Call && strings.HasPrefix(strings.TrimPrefix(in.CalleeName(), `"`), OperationPrefix)
}

// OperationOf is the operation that the opcode of a call of dx.op.* names, or nil. The call may not fit it.
func OperationOf(call ir.Instr) *Operation {
	if !IsOperation(call) {
		return nil
	} else if code, ok := call.Arg(0).Uint(); ok {
		return operations().byCode[code]
	}
	return nil
}

type operationTable struct {
	byCode  map[uint64]*Operation
	structs map[string][]string
}

//go:embed dxil-ops.json
var operationsJSON []byte

// operations parses the table on first use, so that modules for other targets never pay for it.
var operations = sync.OnceValue(func() operationTable {
	var file struct {
		Structs map[string][]string
		Enums   map[string]map[string]int
		Ops     []operationRow
	}
	if err := json.Unmarshal(operationsJSON, &file); err != nil {
		panic("dxil-ops.json: " + err.Error())
	}
	enums := map[string]Enum{}
	for name, values := range file.Enums {
		enums[name] = make(Enum, len(values))
		for valueName, value := range values {
			enums[name][value] = valueName
		}
	}
	table := operationTable{byCode: map[uint64]*Operation{}, structs: file.Structs}
	for _, row := range file.Ops {
		table.byCode[uint64(row.Op)] = row.operation(enums)
	}
	return table
})

type operationRow struct {
	Op                  uint32
	Name, Fn, Ret, Attr string
	Reserved            bool
	Overloads           [][]string
	Params              [][2]string
	Const               []int
	SM                  [2]int
	Stages, Flags       []string
	Enums               map[string]string
}

func (row operationRow) operation(enums map[string]Enum) *Operation {
	op := &Operation{
		Code: row.Op, Name: row.Name, Reserved: row.Reserved, Function: row.Fn, Overloads: row.Overloads, Result: row.Ret,
		ShaderModel: target.Version{Major: row.SM[0], Minor: row.SM[1]}, Attribute: row.Attr,
		Gradient: slices.Contains(row.Flags, "gradient"), Wave: slices.Contains(row.Flags, "wave"),
		Experimental: slices.Contains(row.Flags, "experimental"),
	}
	for i, param := range row.Params {
		op.Params = append(op.Params, Param{param[0], param[1], slices.Contains(row.Const, i), enums[row.Enums[param[0]]]})
	}
	for _, stage := range row.Stages {
		op.Stages = append(op.Stages, Stage(slices.Index(stages, stage)))
	}
	slices.Sort(op.Stages)
	return op
}
