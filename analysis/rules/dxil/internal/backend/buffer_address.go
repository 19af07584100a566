package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/retype"
	"github.com/llegal/llegal/ir"
)

var BufferAddress = &analysis.Analyzer{
	ID:       "dxil/buffer-address",
	Severity: analysis.Warning,
	Applies:  verdict.ForDirectX21,
	Step:     phase.Address,
	Doc: analysis.Doc{
		Summary: "A buffer's element is addressed by a variable index or a chain of GEPs, for LLVM 21.",
		Detail: "LLVM 21 takes the offset into an element from the last GEP alone. If that is not constant it takes the " +
			"second index as it stands, which is right only for a lane of a typed buffer. So it compiles the others wrongly, " +
			"and crashes on a GEP with one variable index, which is an error. The rule is silent for later releases, which were not run.",
		Fix: "Safe: make each access by one constant GEP on the element, and branch on a variable index, among at most 64 " +
			"members. It is unsafe where `dxil/access-type` is.",
		Example: `; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.6-library"

@buffer = internal global target("dx.RawBuffer", <2 x float>, 0, 0) poison

define float @axis(i32 %i, i32 %lane) {
  %points = load target("dx.RawBuffer", <2 x float>, 0, 0), ptr @buffer
  %point = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", <2 x float>, 0, 0) %points, i32 %i)
  %p = getelementptr inbounds <2 x float>, ptr %point, i32 0, i32 %lane
  %x = load float, ptr %p, align 4
  ret float %x
}
`,
	},
	Function: checkBufferAddresses,
}

func checkBufferAddresses(pass *analysis.Pass, f *ir.Function) {
	for gep := range pass.Instrs(f, ir.GetElementPtr) {
		element := address.Root(pass, gep.Pointer()).Def()
		if !shader.IsGetPointer(element) {
			continue
		}
		var d *analysis.Diagnostic
		_, isConstant := address.ConstantOffset(pass.Layout, gep)
		base, releases := address.Locate(pass, gep.Pointer()), verdict.DirectX21(pass.Target).Releases
		switch {
		case !isConstant && gep.NumOperands() == 2:
			d = verdict.ReportIn21(pass, gep.Span(), "%s steps through a buffer's element by %s: the back end reads a second index, "+
				"which it does not have", gep, gep.Operand(1))
		case base.Offset != 0 || base.Base.Def() != element:
			d = pass.Report(gep.Span(), "%s addresses a buffer's element through another GEP: %s drops that one's offset, "+
				"and compiles it wrongly", gep, releases)
		case !isConstant && !picksTypedLane(gep, element):
			d = pass.Report(gep.Span(), "%s has a variable index into a buffer's element: %s takes its second index for the offset, "+
				"and compiles it wrongly", gep, releases)
		default:
			continue
		}
		if buffer, _ := object.Memory(pass, address.Root(pass, gep.Pointer())); buffer.Type.Find(isTooLongToBranchOn) == nil || isConstant && base.Base.Def() == element {
			object.OfferPaths(pass, d, gep)
		}
	}
}

func isTooLongToBranchOn(t *ir.Type) bool { return !t.IsStruct() && t.Len() > retype.MaxForks }

func picksTypedLane(gep, element ir.Instr) bool {
	return element.Arg(0).Type().Name() == "dx.TypedBuffer" && gep.NumOperands() == 3 && gep.Operand(1).IsZero()
}
