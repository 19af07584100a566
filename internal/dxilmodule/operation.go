package dxilmodule

import (
	"cmp"
	_ "embed" // for the table of operations
	"encoding/json"
	"slices"
	"strings"
	"sync"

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

//go:embed dxil-ops.json
var operationsJSON []byte

// operations parses the table on first use, so that modules for other targets never pay for it.
var operations = sync.OnceValue(func() map[uint64]*Operation {
	var file struct {
		Enums map[string]map[string]int
		Ops   []operationRow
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
	table := make(map[uint64]*Operation, len(file.Ops))
	for _, row := range file.Ops {
		table[uint64(row.Op)] = row.operation(enums)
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
	}
	for i, param := range row.Params {
		op.Params = append(op.Params, Param{
			Name: param[0], Type: param[1], Constant: slices.Contains(row.Const, i), Values: enums[row.Enums[param[0]]],
		})
		op.refine(i)
	}
	for _, stage := range row.Stages {
		op.Stages = append(op.Stages, Stage(slices.Index(stages, stage)))
	}
	slices.Sort(op.Stages)
	return op
}

var (
	components    = enum("x y z w")
	atomicOps     = enum("Add And Or Xor IMin IMax UMin UMax Exchange")
	barrierModes  = enum("SyncThreadGroup UAVFenceGlobal UAVFenceThreadGroup TGSMFence")
	memoryTypes   = enum("UAVMemory GroupSharedMemory NodeInputMemory NodeOutputMemory")
	barrierScopes = enum("GroupSync GroupScope DeviceScope ReorderScope")
	rayFlags      = enum("ForceOpaque ForceNonOpaque AcceptFirstHitAndEndSearch SkipClosestHitShader " +
		"CullBackFacingTriangles CullFrontFacingTriangles CullOpaque CullNonOpaque SkipTriangles " +
		"SkipProceduralPrimitives ForceOMM2State")
)

// refine adds what the table does not say of parameter i: more names of values, and more that must be literals.
func (op *Operation) refine(i int) {
	param := &op.Params[i]
	if _, accesses := op.Signature(); accesses && (i == elementParam || i == columnParam) {
		if param.Constant = op.Name != "LoadPatchConstant"; i == columnParam {
			param.Values = components
		}
	}
	switch param.Name {
	case "resourceClass":
		param.Values = classes
	case "component", "channel":
		param.Values = components
	case "atomicOp":
		param.Values = atomicOps
	case "barrierMode":
		param.Bits = barrierModes
	case "MemoryTypeFlags":
		param.Bits = memoryTypes
	case "SemanticFlags":
		param.Bits = barrierScopes
	case "rayFlags", "RayFlags", "constRayFlags":
		param.Bits = rayFlags
	case "mask":
		if param.Type == "i8" {
			param.Constant, param.Bits = true, components
		}
	case "streamId", "inc":
		param.Constant = true
	}
}

// The first parameters of an operation that accesses a signature.
const (
	elementParam = iota
	rowParam
	columnParam
)

// Signature is the signature that the operation reads or writes, if any.
func (op *Operation) Signature() (s Signature, accesses bool) {
	switch op.Name {
	case "LoadInput", "EvalSnapped", "EvalSampleIndex", "EvalCentroid", "AttributeAtVertex":
		return Input, true
	case "StoreOutput", "StoreVertexOutput", "LoadOutputControlPoint":
		return Output, true
	case "LoadPatchConstant", "StorePatchConstant", "StorePrimitiveOutput":
		return PatchConstant, true
	}
	return 0, false
}

// Place gives the arguments with which a call that accesses a signature says where.
func (c Call) Place() (element, row, column ir.Operand) {
	return c.Arg(elementParam + 1), c.Arg(rowParam + 1), c.Arg(columnParam + 1)
}

// OwnerOf is the entry whose signatures a function accesses, or nil.
func (m *Module) OwnerOf(function string) *Entry {
	return cmp.Or(m.EntryOf(function), m.HullOf(function))
}

// ElementOf is the signature element that a call accesses, or nil.
func (m *Module) ElementOf(c Call) *Element {
	signature, accesses := c.Operation.Signature()
	if !accesses {
		return nil
	}
	id, literal := c.Arg(elementParam + 1).Uint()
	if entry := m.OwnerOf(c.Function().Name); entry != nil && literal {
		return entry.Signatures[signature].At(id)
	}
	return nil
}
