package spirv

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/scalarize"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var vectorType = &analysis.Analyzer{
	ID:       "spirv/vector-type",
	Severity: analysis.Error,
	Applies:  everywhere,
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "A vector has a length or an element that SPIR-V lacks.",
		Detail: "A vector holds 2, 3 or 4 numbers, and in a kernel also 8 or 16. It cannot be scalable or hold pointers. The " +
			"translator refuses any other.\n\n" +
			"llc makes a vector of one lane a scalar, except that llc 22 does not in memory and in signatures. It splits longer " +
			"ones in shuffles, arithmetic and reductions, and in a shader also in loads and stores; there the finding is a " +
			"warning. It cannot split a variable, a parameter, a `select`, a comparison, a floating-point conversion or most " +
			"intrinsics. llc 23 splits a kernel's `phi` and a variable index too. " + reportedOnce,
		Fix: "Safe: compute each lane that is read by itself, for up to 1,024 lanes. Lanes that share bytes in memory are " +
			"packed and unpacked with shifts. There is no fix for a scalable vector. " + typeFixLimits,
		Example: kernelTriple + `
define void @clear(ptr addrspace(1) %p) {
  store <5 x i32> zeroinitializer, ptr addrspace(1) %p
  ret void
}
`,
	},
	Function: vectorTypes.checkFunction,
	Global:   vectorTypes.checkGlobal,
}

const extPointerLanes = "SPV_INTEL_masked_gather_scatter"

var vectorTypes = typeCheck{
	refused: func(t *target.Target) model.Traits {
		refused := model.ScalableVector | model.PointerLanes.Unless(t, extPointerLanes) | model.OneLane | model.OtherLanes
		if t.Family == target.Shader {
			return refused | model.OpenCLLanes
		}
		return refused
	},
	explain: explainVector,
	judge:   judgeVector,
}

func explainVector(pass *analysis.Pass, t *ir.Type) explanation {
	switch {
	case t.IsScalable():
		return explanation{reason: "a vector has a fixed length", advice: "use a fixed vector"}
	case t.Elem().IsPointer():
		return explanation{reason: "a vector holds numbers", advice: "use separate pointers"}
	case pass.Target.Family == target.Shader:
		return explanation{reason: "a shader's vector has 2, 3 or 4 lanes", advice: "use scalars, or vectors of those lengths"}
	}
	return explanation{reason: "a vector has 2, 3, 4, 8 or 16 lanes", advice: "use scalars, or vectors of those lengths"}
}

func judgeVector(pass *analysis.Pass, where model.Site, t *ir.Type) verdict.Outcome {
	fails := backend.LLC
	switch trait := model.VectorTraits(t); {
	case trait == model.OneLane:
		return judgeOneLane(pass, where)
	case trait&(model.OtherLanes|model.OpenCLLanes) != 0 && where.Instr.Valid():
		fails = refusersOfLongVector(pass, where.Instr)
	}
	return verdict.Outcome{Fails: fails | backend.Translator, Legalizes: backend.LLC}
}

// judgeOneLane is silent for llc where that only makes a scalar of a value, since clang writes one for every splat.
func judgeOneLane(pass *analysis.Pass, where model.Site) verdict.Outcome {
	in, fails := where.Instr, backend.LLC22
	switch op := in.Op(); {
	case where.Global.IsVariable() || isPromotedInShader(pass, in) || op == ir.Load && isOnlyOverwritten(in):
		fails = backend.None
	case pass.Target.Family == target.Shader && isOneLaneThroughGEP(in):
		fails = backend.None
	case model.IsLoadOrStore(in):
		if g := pass.GlobalOf(in.Pointer()); g.IsVariable() && g.ValueType == in.AccessType() {
			fails = backend.LLC23.If(pass.Target.Family == target.Shader)
		}
	case op == ir.Phi && pass.Target.Family == target.Shader:
		return verdict.Outcome{Fails: backend.LLC23}
	case in.Valid() && op != ir.Alloca && op != ir.GetElementPtr:
		return verdict.Outcome{Fails: backend.Translator}
	}
	return verdict.Outcome{Fails: fails | backend.Translator, Legalizes: backend.LLC}
}

// isVectorGEP is true of a GEP that stops llc as soon as it gives GEPs their types. One of only zeros may be folded first.
func isVectorGEP(in ir.Instr) bool {
	return in.Op() == ir.GetElementPtr && in.Type().IsVector() && slices.ContainsFunc(in.Indices(), func(index ir.Operand) bool { return !index.IsZero() })
}

// isOnlyOverwritten reports whether nothing reads the one lane of a result.
func isOnlyOverwritten(in ir.Instr) bool {
	for use := range in.Uses() {
		if use.User().Op() != ir.InsertElement {
			return false
		}
	}
	return true
}

// refusersOfLongVector are the releases of llc that cannot split an instruction.
func refusersOfLongVector(pass *analysis.Pass, in ir.Instr) backend.Set {
	shader := pass.Target.Family == target.Shader
	switch in.Op() {
	case ir.Alloca:
		if isPromotedInShader(pass, in) {
			return backend.LLC.If(becomesPhi(in))
		}
		return backend.LLC22 | backend.LLC23.If(!shader)
	case ir.Load, ir.Store:
		return backend.LLC.If(!shader)
	case ir.Phi:
		return backend.LLC22 | backend.LLC23.If(shader)
	case ir.InsertElement:
		return backend.LLC22.If(!in.Operand(2).IsConstant())
	case ir.ExtractElement:
		source := in.Operand(0).Def().Op()
		return backend.LLC22.If(shader && !in.Operand(1).IsConstant() && (source == ir.ShuffleVector || source.IsBinary()))
	case ir.ShuffleVector:
		return backend.LLC22.If(!shader && in.Type().Len() > in.Operand(0).Type().Len() && in.Type().Len()%in.Operand(0).Type().Len() != 0)
	case ir.SExt: // which llc joins with a trunc into what it cannot split
		source := in.Operand(0).Def()
		return backend.LLC.If(source.Op() == ir.Trunc && source.Operand(0).Type() == in.Type())
	case ir.Call:
		return refusersOfLongCall(in)
	case ir.Ret, ir.GetElementPtr, ir.Select, ir.ICmp, ir.FCmp, ir.FPExt, ir.FPTrunc, ir.FPToSI, ir.FPToUI, ir.SIToFP, ir.UIToFP:
		return backend.LLC
	}
	return backend.None
}

// becomesPhi reports whether a slot is read just where paths that wrote it meet.
func becomesPhi(slot ir.Instr) bool {
	written, readFirst := map[ir.Block]bool{}, map[ir.Block]bool{}
	for use := range slot.Uses() {
		switch user, block := use.User(), use.User().Block(); {
		case user.Op() == ir.Store:
			written[block] = true
		case user.Op() == ir.Load && !written[block]:
			readFirst[block] = true
		}
	}
	for block := range readFirst {
		edges, writes := 0, false
		for from := range block.Predecessors() {
			edges, writes = edges+1, writes || written[from]
		}
		if edges > 1 && writes && len(written) > 1 {
			return true
		}
	}
	return false
}

func refusersOfLongCall(call ir.Instr) backend.Set {
	if intrinsic.Is(call.CalleeName(), "llvm.spv") && scalarize.IsLaneWise(call) {
		return backend.LLC
	}
	if _, _, splits := splitIntrinsics.Lookup(call.CalleeName()); splits {
		return backend.None
	}
	if strings.HasPrefix(call.CalleeName(), "llvm.") && call.Type().Scalar().IsFloat() {
		return backend.LLC22
	}
	return backend.LLC
}

var splitIntrinsics = intrinsic.Table[struct{}]{"fma": {}, "fmuladd": {}, "matrix": {}, "spv": {}, "vector.reduce": {}}
