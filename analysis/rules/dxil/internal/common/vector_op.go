package common

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/scalarize"
	"github.com/llegal/llegal/ir"
)

var VectorOp = &analysis.Analyzer{
	ID:       "dxil/vector-op",
	Severity: analysis.Warning,
	Applies:  target.In(target.DXIL, target.DXC),
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "An instruction works on a whole vector, below shader model 6.9.",
		Detail: "Before shader model 6.9 DXIL is scalar, so the back end splits arithmetic, compares, casts, `select`, `phi`, " +
			"`freeze`, `shufflevector`, `load` and `store` into lanes. It cannot split a volatile or atomic access, or one of " +
			"lanes that are packed in memory such as `i1` (llvm/llvm-project#140824); those are errors. Inserts, extracts, calls and `ret` are not reported, nor is an " +
			"access to a resource or a constant buffer, which becomes one operation on the whole vector. LLVM 21 cannot split " +
			"most casts that change the number of lanes.\n\n" +
			"In final DXIL outside a library, the validator refuses a vector `load` or `store` (Types.NoVector) and, except in " +
			"mesh and amplification shaders, `insertelement`, `extractelement` and `shufflevector` (Instr.Allowed).",
		Fix: "Safe: repeat the operation for each lane that is read, with its flags and metadata. The vector instructions that " +
			"are joined to it by use are split in the same edit, so a vector is rebuilt only for a user such as a call. " +
			"There is no fix above 1,024 lanes, in final DXIL, or for an access through a pointer that a function returns, " +
			"which may lead into a resource. Splitting a volatile access is unsafe.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define void @scale(ptr %p, <2 x float> %by) {
  %old = load <2 x float>, ptr %p, align 8
  %new = fmul nnan <2 x float> %old, %by
  store <2 x float> %new, ptr %p, align 8
  ret void
}
`,
	},
	Function: checkVectorOp,
}

var (
	laneWiseOpcodes = ir.Opcodes(isLaneWise)
	vectorOpGroups  = scalarize.Groups(func(pass *analysis.Pass, in ir.Instr) bool {
		return isLaneWise(in.Op()) && scalarize.Widest(in) != nil && shader.MemoryOf(pass, in) == shader.PlainMemory
	})
)

func isLaneWise(op ir.Opcode) bool {
	switch op {
	case ir.FNeg, ir.ICmp, ir.FCmp, ir.Select, ir.Phi, ir.Freeze, ir.ShuffleVector, ir.Load, ir.Store:
		return true
	}
	return op.IsBinary() || op.IsCast()
}

func checkVectorOp(pass *analysis.Pass, f *ir.Function) {
	if pass.Target.Family == target.DXC {
		checkFinalVectorOp(pass, f)
		return
	} else if pass.Target.ShaderModel.AtLeast(6, 9) || !f.HasType((*ir.Type).IsVector) {
		return
	}
	for in := range f.Instrs(laneWiseOpcodes...) {
		t := scalarize.Widest(in)
		if t == nil || pass.Faulty(in) || shader.MemoryOf(pass, in) == shader.ResourceMemory {
			continue
		}
		const message = "%s works on %s, but DXIL is scalar below shader model 6.9: %s"
		if why := scalarize.Obstacle(pass.Layout, in); why != "" {
			d := pass.Report(in.Span(), message, shader.DescribeInstr(in), t, why).As(analysis.Error)
			if shader.MemoryOf(pass, in) == shader.PlainMemory {
				scalarize.OfferVolatile(pass, d, in)
			}
			continue
		}
		d := pass.Report(in.Span(), message, shader.DescribeInstr(in), t, "the back end must split it into lanes")
		if reason := whyNotSplitIn21(pass, in); reason != "" {
			verdict.FailsIn21(pass, d, reason)
		}
		if group := vectorOpGroups.Of(pass, f)[in]; group != nil {
			d.Offer(fixes.Fix{Title: "Split into lanes", Key: group, Apply: group.Split})
		}
	}
}

func whyNotSplitIn21(pass *analysis.Pass, in ir.Instr) string {
	if o, direct := object.At(pass, in.Pointer()); direct && o.ValueType().IsVector() && shader.TouchesFirstLane(in) {
		return "gives the first lane no GEP"
	}
	if o, constant := object.At(pass, address.Locate(pass, in.Pointer()).Base); constant && o.Global != nil && o.ValueType().IsArray() &&
		in.Op() == ir.Store && in.AccessType().Len() > 1 {
		return "folds the GEPs of its lanes to constants that the validator cannot read"
	}
	if in.Op() != ir.BitCast || in.Operand(0).IsConstant() || in.Local().NumUses() == 0 {
		return ""
	}
	from, to, halves := in.Operand(0).Type(), in.Type(), ir.VectorOf(2, ir.I32)
	keepsLanes := from.IsVector() && to.IsVector() && (from.Len() == to.Len() || from.Elem() == ir.I64 && to.Elem() == ir.I32)
	if keepsLanes || from == ir.I64 && to == halves || to != halves && shader.AllowsLaneInstructions(pass.Target) {
		return ""
	}
	return "cannot split this cast"
}

func checkFinalVectorOp(pass *analysis.Pass, f *ir.Function) {
	profile := dxilmodule.ProfileOf(pass)
	if !profile.Final || !profile.Known() || profile.AtLeast(9) || profile.IsLibrary() {
		return
	}
	refused := []ir.Opcode{ir.Load, ir.Store, ir.InsertElement, ir.ExtractElement, ir.ShuffleVector}
	if profile.Stage.In(dxilmodule.Mesh, dxilmodule.Amplification) {
		refused = refused[:2]
	}
	for in := range pass.Instrs(f, refused...) {
		if t := scalarize.Widest(in); t != nil {
			pass.Report(in.Span(), "%s works on %s, but a %s shader is scalar below shader model 6.9: the validator refuses it",
				shader.DescribeInstr(in), t, profile.Stage).As(analysis.Error)
		}
	}
}
