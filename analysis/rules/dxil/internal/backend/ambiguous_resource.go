package backend

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/retype"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var AmbiguousResource = &analysis.Analyzer{
	ID:       "dxil/ambiguous-resource",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL),
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "One access may reach either of two resources.",
		Detail: "Each DXIL operation names its resource statically. When an address or a handle leads through GEPs, " +
			"`llvm.dx.resource.getpointer`, `phi` and `select` to two different resources, the back end stops. Choosing between " +
			"elements of one resource array is legal.",
		Fix: "Safe: branch on the condition, and access one resource in each arm. A `phi` of handles first becomes one of " +
			"numbers, and a `select` of handles one of addresses. It is unsafe for a sample that takes derivatives, " +
			"since the lanes of a quad may branch apart.",
		Example: `target triple = "dxil-pc-shadermodel6.6-library"

define void @clear(i1 %front) {
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %b = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in_a = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %a, i32 0)
  %in_b = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %b, i32 0)
  %slot = select i1 %front, ptr %in_a, ptr %in_b
  store i32 0, ptr %slot, align 4
  ret void
}
`,
	},
	Function: checkAmbiguousResource,
}

func checkAmbiguousResource(pass *analysis.Pass, f *ir.Function) {
	if !f.Has(ir.Call) || !f.Has(ir.Phi) && !f.Has(ir.Select) {
		return
	}
	flow := shader.ResourceFlows.Of(pass, f)
	if flow == nil {
		return
	}
	for access := range pass.Instrs(f, ir.Load, ir.Store, ir.AtomicRMW, ir.CmpXchg, ir.Call) {
		isOperation := intrinsic.Is(access.CalleeName(), shader.ResourceIntrinsics) && !shader.PassesResourceOn(access)
		for v := range access.Operands() {
			if !retype.IsAccess(v) && !isOperation {
				continue
			} else if sources := flow.Sources[v.Def()]; sources[1] != nil {
				d := pass.Report(access.Span(), "%s may stand for %s or for %s: the back end needs one resource for each access",
					v, sources[0].Resource, sources[1].Resource).
					See(sources[0].Call.Span(), "one handle is made here").
					See(sources[1].Call.Span(), "the other is made here")
				offerBranch(pass, d, v)
				break
			}
		}
	}
}

// offerBranch offers to take apart a phi or select that a handle or a pointer comes from. Those of handles go first.
func offerBranch(pass *analysis.Pass, d *analysis.Diagnostic, v ir.Operand) {
	const farthest = 64
	last := address.Root(pass, v).Def()
	pending := []ir.Instr{last}
	for i := 0; i < min(len(pending), farthest) && len(d.Fixes) == 0; i++ {
		in := pending[i]
		if isHandle(in.Type()) {
			offerOneHandleEach(pass, d, in)
			continue
		}
		for input := range in.Operands() {
			if shader.PassesResourceOn(in) && (input.Type().IsPointer() || isHandle(input.Type())) && !slices.Contains(pending, input.Def()) {
				pending = append(pending, input.Def())
			}
		}
	}
	if len(d.Fixes) == 0 && last.Type().IsPointer() {
		object.OfferIndices(pass, d, last)
	}
}
