package common

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var PointerMerge = &analysis.Analyzer{
	ID:       "dxil/pointer-merge",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Step:     phase.Address,
	Doc: analysis.Doc{
		Summary: "A `phi` merges pointers, or a `select` merges groupshared pointers.",
		Detail: "The back end cannot give a `phi` of pointers a pointee type, and the validator must trace each groupshared " +
			"pointer to one variable (`Instr.FailToResloveTGSMPointer`). Pointers into resources and cbuffers are exempt, " +
			"because they are lowered first, but a loop that carries one is a warning (llvm/llvm-project#211121)." +
			"\n\nIn final DXIL, a groupshared pointer may come only from a GEP or a " +
			"`bitcast`.\n\nLLVM 21 also fails on any merge of pointers into a buffer, and on a `select` between pointers " +
			"to different types, or to rows of an array, or between one and `null`.",
		Fix: "Safe, when every input leads to a variable or a buffer: merge indices instead, and a tag if there are several " +
			"variables. Each access then branches on the tag, or loads from all of them and selects if they are certainly " +
			"readable. A function that is passed the pointer is inlined first.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

@tile = internal addrspace(3) global [64 x float] undef, align 4

define float @either(i1 %left, i32 %i, i32 %j) {
  %a = getelementptr inbounds [64 x float], ptr addrspace(3) @tile, i32 0, i32 %i
  %b = getelementptr inbounds [64 x float], ptr addrspace(3) @tile, i32 0, i32 %j
  %chosen = select i1 %left, ptr addrspace(3) %a, ptr addrspace(3) %b
  %x = load float, ptr addrspace(3) %chosen, align 4
  ret float %x
}
`,
	},
	Function: func(pass *analysis.Pass, f *ir.Function) {
		if pass.Target.Family == target.DXIL {
			checkPointerMerges(pass, f)
		} else if shader.MustBeLegal(pass) {
			checkFinalPointerMerges(pass, f)
		}
	},
}

func isGroupsharedPointer(t *ir.Type) bool {
	return t.IsPointer() && t.AddrSpace() == addrspace.DXILGroupshared
}

func checkPointerMerges(pass *analysis.Pass, f *ir.Function) {
	for merge := range pass.Instrs(f, ir.Phi, ir.Select) {
		var d *analysis.Diagnostic
		switch t := merge.Type(); {
		case !t.IsPointer() || t.AddrSpace() == addrspace.DXILCBuffer:
		case isGroupsharedPointer(t):
			d = pass.Report(merge.Span(), "%s is a %s of groupshared pointers: the validator refuses one that it cannot "+
				"trace to a single variable", merge, merge.Op())
		case shader.PointerMemories.Of(pass, f)[merge] == shader.ResourceMemory:
			d = reportResourceMerge(pass, merge)
		case merge.Op() == ir.Phi:
			d = pass.Report(merge.Span(), "%s is a phi of pointers: DXIL's pointers are typed, and the back end cannot write this one", merge)
		case verdict.DirectX21(pass.Target).Some && mixesPointees(pass, merge):
			d = verdict.ReportIn21(pass, merge.Span(), "%s selects between %s and %s, which do not both point to the type that it is "+
				"used as: DXIL's pointers are typed, and the back end casts neither", merge, merge.Operand(1), merge.Operand(2))
		}
		if d != nil {
			object.OfferIndices(pass, d, merge)
		}
	}
}

// reportResourceMerge leaves a merge of two resources to dxil/ambiguous-resource.
func reportResourceMerge(pass *analysis.Pass, merge ir.Instr) *analysis.Diagnostic {
	if merge.Op() == ir.Phi && loopHeads.Of(pass, merge.Function())[merge.Block()] {
		d := pass.Report(merge.Span(), "%s carries a pointer into a resource round a loop: the back end must trace it to one "+
			"operation, and may not finish", merge).As(analysis.Warning)
		return verdict.FailsIn21(pass, d, "aborts")
	}
	if !verdict.DirectX21(pass.Target).Some || shader.IsAmbiguous(pass, merge) {
		return nil
	}
	return verdict.ReportIn21(pass, merge.Span(), "%s is a %s of pointers into a resource: the back end follows them only "+
		"through GEPs", merge, merge.Op())
}

var loopHeads = &analysis.Fact[map[ir.Block]bool]{Compute: func(pass *analysis.Pass, f *ir.Function) map[ir.Block]bool {
	heads := map[ir.Block]bool{}
	for _, edge := range analysis.Flow.Of(pass, f).RetreatingEdges() {
		heads[edge.To] = true
	}
	return heads
}}

// mixesPointees reports whether the arms of a select, and its users, disagree on what it points to.
func mixesPointees(pass *analysis.Pass, choice ir.Instr) bool {
	pointee, other := flattenedPointee(pass, choice.Operand(1)), flattenedPointee(pass, choice.Operand(2))
	if pointee == nil || other == nil {
		return false
	}
	for use := range choice.Uses() {
		used := use.User().AccessType()
		if object.IsGEPBase(use) {
			used = use.User().StatedType()
		}
		if used != nil && used != pointee && (used.IsAggregate() || pointee.IsAggregate()) {
			return true
		}
	}
	return pointee != other
}

// flattenedPointee is what a pointer into a variable points to once the back end has flattened arrays, or nil.
func flattenedPointee(pass *analysis.Pass, pointer ir.Operand) *ir.Type {
	const maxDepth = 32 // a select in dead code may use itself
	for depth := 0; pointer.Def().Op() == ir.Select && depth < maxDepth; depth++ {
		pointer = pointer.Def().Operand(1) // if its arms disagree, it has a finding of its own
	}
	o, ok := object.AtRoot(pass, pointer)
	place := address.Locate(pass, pointer)
	switch t := o.ValueType(); {
	case pointer.IsZero(): // the back end writes null as an i8*
		return ir.I8
	case !ok:
		return nil
	case !object.IsDerived(pointer), t.IsArray() && place.Offset == 0 && place.Base.Kind() == ir.GlobalRef:
		return object.Flattened(t)
	case t.IsArray():
		return object.Innermost(t).Scalar()
	}
	return pointer.Def().IndexedType()
}

func checkFinalPointerMerges(pass *analysis.Pass, f *ir.Function) {
	for in := range f.Instrs() {
		if isGroupsharedPointer(in.Type()) && in.Op() != ir.GetElementPtr && in.Op() != ir.BitCast && !pass.Faulty(in) {
			object.OfferIndices(pass, pass.Report(in.Span(), "%s comes from %s: the validator refuses a groupshared pointer "+
				"that it cannot trace to its variable (Instr.FailToResloveTGSMPointer)", in, in.Op()), in)
		}
	}
}
