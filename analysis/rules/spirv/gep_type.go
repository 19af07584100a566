package spirv

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var gepType = &analysis.Analyzer{
	ID:       "spirv/gep-type",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Address,
	Doc: analysis.Doc{
		Summary: "A GEP indexes another type than its base points to.",
		Detail: "In a shader llc drops a GEP's first index and applies the others to the type that the base really has. It " +
			"adjusts only a GEP that steps through an array by its element type. Anything else gives an invalid access " +
			"chain or a crash. The optimizer makes such GEPs by deleting leading zeros, as for `s.array[i]` or " +
			"`vector[i]`. On a global with no initial value llc may retype the variable instead, which is valid but " +
			"wrong, and a warning.",
		Fix: "Safe, if the GEP's type comes first in the real one: index from the real type, with zeros in front. There is " +
			"no fix where the index may run on from one row of an array into the next.",
		Example: shaderTriple + `
@lanes = internal addrspace(3) global <4 x i32> zeroinitializer

define void @main() #0 {
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %lane = getelementptr i32, ptr addrspace(3) @lanes, i32 %id
  store i32 1, ptr addrspace(3) %lane
  ret void
}

declare i32 @llvm.spv.flattened.thread.id.in.group()
` + computeEntry,
	},
	Function: checkGEPTypes,
}

func checkGEPTypes(pass *analysis.Pass, f *ir.Function) {
	model.WithConstants(pass, f, func(gep ir.Instr) bool {
		base, source, first := gep.Pointer(), gep.StatedType(), gep.Operand(1)
		if !first.Valid() || gep.Type().IsVector() || source == ir.I8 && !first.IsZero() || address.FoldsAway(gep) {
			return false
		}
		pointee := declaredPointee(pass, base)
		if pointee == nil || pointee == source || chainFits(gep, pointee) {
			return false
		}
		outcome := "llc cannot write a valid access chain"
		retyped := takesTypeFromUse(pass.GlobalOf(base))
		if retyped {
			outcome = "llc may give the variable the wrong type"
		}
		d := model.At(gep).Report(pass, "GEP into %s from %s, which points to %s: a shader cannot cast a pointer, so %s", source, base, pointee, outcome).
			See(originOf(pass, base), "it gets that type here")
		if retyped {
			d.As(analysis.Warning)
		}
		if zeros := zerosBefore(pass.Layout, gep, pointee); zeros > 0 {
			d.Fix("Index from the declared type", func(e *fixes.Editor) {
				start := first.FullSpan()
				start.End = start.Start
				e.ReplaceText(gep.StatedTypeSpan(), "$V", pointee)
				e.ReplaceText(start, "$V", strings.Repeat("i32 0, ", zeros))
			})
		}
		return true
	}, ir.GetElementPtr)
}

// takesTypeFromUse reports whether nothing but its uses gives a global a type in llc.
func takesTypeFromUse(g *ir.Global) bool {
	return g.IsVariable() && (g.Initializer().IsUndefined() || !g.Defined && g.AddrSpace() < addrspace.StorageBuffer)
}

// chainFits reports whether the indices that llc applies to the pointee lead to the type that the GEP gives.
func chainFits(gep ir.Instr, pointee *ir.Type) bool {
	source, indices := gep.StatedType(), gep.Indices()
	if source.IsArray() && source.Len() == 0 && len(indices) > 1 && indices[0].IsZero() {
		source, indices = source.Elem(), indices[1:] // llc takes [0 x T] for a pointer to T
	}
	if pointee.IsArray() && pointee.Elem() == source && !indices[0].IsZero() {
		return true
	}
	t := pointee
	for _, index := range indices[1:] {
		field, constant := index.Uint()
		if t.IsStruct() && !constant {
			return false
		}
		t = t.Member(field)
	}
	return t != nil && alike(t, gep.IndexedType())
}

// zerosBefore is how many zeros lead from the pointee to where the GEP's own indices apply, or 0 if none do.
func zerosBefore(layout *ir.Layout, gep ir.Instr, pointee *ir.Type) int {
	source, stays := gep.StatedType(), gep.Operand(1).IsZero()
	found, depth := address.LeadingMember(pointee, func(t *ir.Type) bool {
		return t.Member(0) == source || !stays && t.IsArray() && t.Len() > 1
	})
	if found.Member(0) != source || !stays && found.IsStruct() || found.IsVector() && !address.HasPlainLanes(layout, found) {
		return 0
	} else if found.IsStruct() && gep.Operand(1).Type() != ir.I32 {
		return 0 // the GEP's zero would become a field's number, which must be an i32
	}
	return depth + 1
}
