package common

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var VectorData = &analysis.Analyzer{
	ID:       "dxil/vector-data",
	Severity: analysis.Warning,
	Applies: func(t target.Target) bool {
		return t.Family == target.DXC || t.Family == target.DXIL && !t.ShaderModel.AtLeast(6, 9)
	},
	Step: phase.Split,
	Doc: analysis.Doc{
		Summary: "A variable holds a vector, before shader model 6.9.",
		Detail: "The validator refuses vectors in memory (`Types.NoVector`). The back end turns a vector, or an array of " +
			"them, into an array of the lanes. Where the layout pads `<3 x float>` to 16 bytes, that moves every later " +
			"element while byte offsets stay. It leaves a vector inside a struct alone, which is an error outside a " +
			"library.\n\nIn final DXIL each of these is an error outside a library; from shader model 6.9, only a vector of " +
			"one lane is.",
		Fix: "Safe: replace each vector by an array of the same size, in the variable, its initializer and the GEPs on it, " +
			"and write out the alignment that it had. Padding becomes extra elements. A struct that holds a vector, and a " +
			"vector of `i1`, are split as for `dxil/struct-member`. There is no fix with typed pointers.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

@origin = internal global <2 x float> <float 0.5, float 1.5>

define float @coordinate(i32 %axis) {
  %p = getelementptr inbounds <2 x float>, ptr @origin, i32 0, i32 %axis
  %x = load float, ptr %p, align 4
  ret float %x
}
`,
	},
	Global:   object.OnGlobal(checkVectorData),
	Function: object.OnAllocas(checkVectorData),
}

func checkVectorData(pass *analysis.Pass, o object.Variable) {
	switch element := object.Innermost(o.ValueType()); {
	case element.IsNumber():
	case pass.Target.Family == target.DXC:
		checkFinalVectorData(pass, o)
	case element.IsVector() && !element.IsScalable():
		d := pass.Report(o.Span(), "%s is %s: DXIL has no vectors in memory before shader model 6.9, so the back end "+
			"must make it an array", o, o.ValueType())
		if array := withoutVector(pass.Layout, o.ValueType()); array != nil && !pass.TypedPointers() && canUnvector(o.Initializer(), array) {
			d.Fix("Change it to "+array.String(), func(e *fixes.Editor) { unvectorObject(pass, e, o, array) })
		} else if element.Elem() == ir.I1 {
			object.OfferSplit(pass, d, o)
		}
	case element.IsStruct():
		vector := element.Find(func(t *ir.Type) bool { return t.IsVector() && !t.IsScalable() })
		if vector == nil {
			return
		}
		severity, when := analysis.Error, "before shader model 6.9"
		if pass.Target.Stage == "library" {
			severity, when = analysis.Warning, "outside a library"
		}
		d := pass.Report(o.Span(), "%s holds %s inside %s: the back end leaves a vector in a struct alone, and the validator "+
			"refuses it %s", o, vector, element, when).As(severity)
		object.OfferSplit(pass, d, o)
	}
}

func checkFinalVectorData(pass *analysis.Pass, o object.Variable) {
	profile := dxilmodule.ProfileOf(pass)
	if !profile.Known() || profile.IsLibrary() || !o.IsJudged(pass) {
		return
	}
	refused, which := (*ir.Type).IsVector, "a vector in memory before shader model 6.9"
	if profile.AtLeast(9) {
		refused, which = func(t *ir.Type) bool { return t.IsVector() && t.Len() == 1 }, "a vector of one lane"
	}
	if vector := o.ValueType().Find(refused); vector != nil {
		pass.Report(o.Span(), "%s holds %s: the validator refuses %s (Types.NoVector)", o, vector, which).As(analysis.Error)
	}
}

// withoutVector gives a vector, or an array of them, as arrays with every byte in the same place; or else nil.
func withoutVector(layout *ir.Layout, t *ir.Type) *ir.Type {
	if t.IsArray() {
		if element := withoutVector(layout, t.Elem()); element != nil {
			return ir.ArrayOf(t.Len(), element)
		}
		return nil
	} else if !t.IsVector() || !address.HasPlainLanes(layout, t) {
		return nil
	}
	size, _ := layout.Size(t)
	if lane, _ := layout.Size(t.Elem()); size%lane == 0 {
		return ir.ArrayOf(size/lane, t.Elem())
	}
	return nil
}

func unvectorObject(pass *analysis.Pass, e *fixes.Editor, o object.Variable, array *ir.Type) {
	e.ReplaceText(o.TypeSpan(), "$V", array)
	unvectorInitializer(e, o.Initializer(), array)
	keepAlignment(pass.Layout, e, o, array)
	var pending []ir.Instr
	retype := func(gep ir.Instr) {
		if source := withoutVector(pass.Layout, gep.StatedType()); source != nil {
			e.ReplaceText(gep.StatedTypeSpan(), "$V", source)
		}
	}
	for _, use := range o.Mentions(e.Module) {
		if !object.IsEditable(pass, use) {
			continue
		}
		pointer := object.OutermostConstantGEP(use)
		for link := pointer; link != use; link = link.Def().Pointer() {
			retype(link.Def())
		}
		if object.IsGEPBase(pointer) {
			pending = append(pending, pointer.User())
		}
	}
	for i := 0; i < len(pending); i++ {
		retype(pending[i])
		pending = slices.AppendSeq(pending, object.GEPsOn(pass, pending[i].Uses()))
	}
}

// keepAlignment writes out the alignment that an object has by default, if its new type would give it a lower one.
func keepAlignment(layout *ir.Layout, e *fixes.Editor, o object.Variable, retyped *ir.Type) {
	_, _, align := layout.AlignRange(o.ValueType())
	if o.Global != nil && !o.Global.Defined {
		align = layout.Align(o.ValueType())
	}
	if o.Align() != 0 || align <= address.CertainAlign(layout, 0, retyped) {
		return
	}
	end := o.TypeSpan()
	if o.Initializer().Valid() {
		end = o.Initializer().Span()
		if size, _ := layout.Size(retyped); size > largeGlobalAlign {
			align = max(align, largeGlobalAlign)
		}
	} else if count := o.Alloca.Operand(0); count.Valid() {
		end = count.Span()
	}
	end.Start = end.End
	e.ReplaceText(end, ", align $V", align)
}

// largeGlobalAlign is the least alignment that LLVM gives a larger global that has an initializer and states none.
const largeGlobalAlign = 16
