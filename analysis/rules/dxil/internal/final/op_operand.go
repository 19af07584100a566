package final

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

var OpOperand = &analysis.Analyzer{
	ID:       "dxil/op-operand",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "An argument of an operation is `undef` or out of range.",
		Detail: "A hit object, a node handle and the arguments that make a hit object must be defined. A literal must be in " +
			"range if it is a stream of a geometry shader, a component of a domain location, a row or column of a hit " +
			"object's matrix, or a sampling bias. " +
			"A mesh payload must fit its declared size. `CheckAccessFullyMapped` takes only the status of a resource access.",
		Example: pixelExample(`define void @main() {
  %mapped = call i1 @dx.op.checkAccessFullyMapped.i32(i32 71, i32 0)
  ret void
}

declare i1 @dx.op.checkAccessFullyMapped.i32(i32, i32)
`),
	},
	Function: eachOperation(checkOpOperand),
}

func checkOpOperand(pass *analysis.Pass, module *dxilmodule.Module, call dxilmodule.Call) {
	if fault := cmp.Or(undefinedArgumentFault(call), argumentValueFault(pass, call), entryArgumentFault(pass, module, call)); fault != "" {
		pass.Report(call.Span(), "%s: the validator refuses the call", fault)
	} else if call.Operation.Name == "DispatchMesh" {
		checkDispatchedPayload(pass, module.EntryOf(call.Function().Name), call)
	}
}

func checkDispatchedPayload(pass *analysis.Pass, entry *dxilmodule.Entry, call dxilmodule.Call) {
	size, _ := pass.Layout.Size(call.Arg(call.NumArgs() - 1).Type().Pointee())
	if entry != nil && entry.Mesh.Span.Valid() && size > uint64(entry.Mesh.PayloadSize) {
		pass.Report(call.Span(), "the payload takes %d bytes, but the entry declares %d: the validator misses it, and the rest "+
			"may be lost", size, entry.Mesh.PayloadSize).As(analysis.Warning)
	}
}

func undefinedArgumentFault(call dxilmodule.Call) string {
	for i := range call.Operation.Params {
		if param := &call.Operation.Params[i]; call.Arg(i+1).IsUndefined() && mustBeDefined(call, param) {
			return fmt.Sprintf("%s of %s is undef", param.Name, call.Operation.Name)
		}
	}
	return ""
}

func mustBeDefined(call dxilmodule.Call, param *dxilmodule.Param) bool {
	switch call.Operation.Name {
	case "AnnotateNodeHandle", "AnnotateNodeRecordHandle", "HitObject_Attributes":
		return false
	case "HitObject_TraceRay", "HitObject_FromRayQuery", "HitObject_FromRayQueryWithAttrs", "HitObject_Invoke",
		"HitObject_SetShaderTableIndex", "HitObject_LoadLocalRootTableConstant":
		return param.Type != dxilmodule.HandleType // dxil/handle-source has that one
	case "HitObject_MakeMiss":
		return param.Type == "i32"
	case "MaybeReorderThread":
		bits, literal := call.Named("numCoherenceHintBitsFromLSB").Uint()
		return param.Name != "coherenceHint" || literal && bits != 0
	case "RawBufferVectorStore":
		return param.Name == "value0"
	}
	return param.Type == "%dx.types.HitObject" || param.Type == "%dx.types.NodeHandle" || param.Type == "%dx.types.NodeRecordHandle"
}

func argumentValueFault(pass *analysis.Pass, call dxilmodule.Call) string {
	switch name := call.Operation.Name; name {
	case "HitObject_WorldRayOrigin", "HitObject_WorldRayDirection", "HitObject_ObjectRayOrigin", "HitObject_ObjectRayDirection":
		return limitFault(call, "component", 3)
	case "HitObject_ObjectToWorld3x4", "HitObject_WorldToObject3x4":
		return cmp.Or(limitFault(call, "row", 3), limitFault(call, "col", 4))
	case "HitObject_LoadLocalRootTableConstant":
		if offset, _ := call.Arg(2).Uint(); offset%4 != 0 {
			return fmt.Sprintf("the offset of %s is %d, which is not a multiple of 4", name, offset)
		}
	case "SampleBias", "SampleCmpBias":
		if bias, _ := call.Named("bias").Float(); bias < -16 || float32(bias) > 15.99 {
			return fmt.Sprintf("the bias of %s is %g, outside -16 to 15.99", name, bias)
		}
	case "Asin", "Acos", "Log", "DerivCoarseX", "DerivCoarseY", "DerivFineX", "DerivFineY":
		if x, _ := call.Arg(1).Float(); math.IsInf(x, 0) {
			return name + " of infinity is indefinite"
		}
	case "CheckAccessFullyMapped":
		if status := call.Arg(1); !isAccessStatus(status.Def()) && !isUnknownValue(pass, status) {
			return fmt.Sprintf("%s needs the last field of a %%dx.types.ResRet, not %s", name, status)
		}
	}
	return ""
}

func isAccessStatus(def ir.Instr) bool {
	if def.Op() != ir.ExtractValue || len(def.Indices()) != 1 {
		return false
	}
	result := def.Operand(0).Type()
	index, _ := def.Indices()[0].Uint()
	return strings.HasPrefix(result.Name(), "dx.types.ResRet.") && index == result.Len()-1
}

// entryArgumentFault checks what depends on the state of the entry that holds the call.
func entryArgumentFault(pass *analysis.Pass, module *dxilmodule.Module, call dxilmodule.Call) string {
	entry := module.EntryOf(call.Function().Name)
	if entry == nil || entry.TagsBroken {
		return ""
	}
	switch name := call.Operation.Name; name {
	case "EmitStream", "CutStream", "EmitThenCutStream":
		if stream, _ := call.Arg(1).Uint(); entry.Geometry.Span.Valid() && (stream >= maxStreams || entry.Geometry.StreamMask>>stream&1 == 0) {
			return fmt.Sprintf("%s names stream %s, which is not in the geometry shader's stream mask, %d", name, call.Arg(1), entry.Geometry.StreamMask)
		}
	case "DomainLocation":
		if entry.Tessellation.Domain == quadDomain {
			return limitFault(call, "component", 2)
		}
		return limitFault(call, "component", 3)
	case "GetMeshPayload":
		if size, _ := pass.Layout.Size(call.Type().Pointee()); entry.Mesh.Span.Valid() && size > uint64(entry.Mesh.PayloadSize) {
			return fmt.Sprintf("the payload takes %d bytes, but the mesh state declares %d", size, entry.Mesh.PayloadSize)
		}
		return meshPayloadFault(entry)
	case "DispatchMesh":
		// The validator holds the declared size against that of the pointer; see checkDispatchedPayload.
		payload := call.Arg(call.NumArgs() - 1).Type()
		size, _ := pass.Layout.Size(payload.Pointee())
		if size > maxMeshPayload {
			return fmt.Sprintf("the payload takes %d bytes, more than %d", size, maxMeshPayload)
		}
		if least, _ := pass.Layout.Size(payload); entry.Mesh.Span.Valid() && least > uint64(entry.Mesh.PayloadSize) {
			return fmt.Sprintf("the payload takes %d bytes, but the entry declares %d", size, entry.Mesh.PayloadSize)
		}
	}
	return ""
}
