package dxilmodule

import (
	_ "embed" // for the table of operations
	"encoding/json"
	"slices"
	"sync"

	"github.com/llegal/llegal/analysis/target"
)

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
		param.Constant = op.Name != "LoadPatchConstant"
		if i == columnParam {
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
