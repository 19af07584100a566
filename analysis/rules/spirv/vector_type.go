package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var vectorType = &analysis.Analyzer{
	ID:       "spirv/vector-type",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "A vector has a length or an element that SPIR-V lacks.",
		Detail: "A vector holds 2, 3 or 4 numbers, and in a kernel also 8 or 16. It cannot be scalable or hold pointers. A " +
			"vector of one lane is refused in memory and in signatures; elsewhere llc makes it a scalar. In a shader llc " +
			"splits longer vectors in loads, stores, shuffles and arithmetic, where this is a warning. It cannot split a " +
			"variable, a parameter, a `phi`, a `select`, a comparison, a floating-point conversion, most intrinsics, or " +
			"an `insertelement` with a variable index.",
		Example: kernelTriple + `
define void @clear(ptr addrspace(1) %p) {
  store <5 x i32> zeroinitializer, ptr addrspace(1) %p
  ret void
}
`,
	},
	Function: vectorTypes.Function,
	Global:   vectorTypes.Global,
}

var vectorTypes = model.TypeCheck{
	Refused: func(t *target.Target) model.Traits {
		if t.Family == target.Shader {
			return model.ForeignVector | model.OneLane | model.OtherLanes | model.OpenCLLanes
		}
		return model.ForeignVector | model.OneLane | model.OtherLanes
	},
	Report: reportVector,
}

func reportVector(pass *analysis.Pass, where model.Site, t *ir.Type) {
	in, trait, shader := where.Instr, model.VectorTraits(t), pass.Target.Family == target.Shader
	lengths := "2, 3, 4, 8 or 16"
	if shader {
		lengths = "2, 3 or 4"
	}
	switch {
	case trait == model.ForeignVector:
		where.Report(pass, "%s uses %s: SPIR-V has only fixed vectors of numbers, so llc cannot compile it", where, t)
	case trait == model.OneLane && in.Valid() && in.Op() != ir.Alloca && !model.IsLoadOrStore(in):
	// llc makes it a scalar, and clang writes one for every splat.
	case trait == model.OneLane && where.Global.IsVariable() || shader && isLegalizedInShader(pass, in, trait):
		where.LegalizedBy(backend.LLC).Report(pass, "%s uses %s: a vector has %s lanes", where, t, lengths)
	default:
		where.Report(pass, "%s uses %s: a vector has %s lanes, and llc cannot rewrite this one into a valid module", where, t, lengths)
	}
}

func isLegalizedInShader(pass *analysis.Pass, in ir.Instr, trait model.Traits) bool {
	if !in.Valid() {
		return false
	}
	switch in.Op() {
	case ir.Alloca:
		return model.IsPromoted(pass, in)
	case ir.Load, ir.Store:
		return trait != model.OneLane || model.IsPromoted(pass, in.Pointer().Def())
	case ir.InsertElement:
		return in.Operand(2).IsConstant()
	case ir.Call:
		_, _, splits := splitIntrinsics.Lookup(in.CalleeName())
		return splits
	case ir.Phi, ir.Select, ir.ICmp, ir.FCmp, ir.FPExt, ir.FPTrunc, ir.FPToSI, ir.FPToUI, ir.SIToFP, ir.UIToFP:
		return false
	}
	return true
}

var splitIntrinsics = intrinsic.Table[struct{}]{"fma": {}, "fmuladd": {}, "matrix": {}, "spv": {}, "vector.reduce": {}}
