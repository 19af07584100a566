package final

import (
	"cmp"
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

var SignatureAccess = &analysis.Analyzer{
	ID:       "dxil/signature-access",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "An input or output is accessed outside its signature.",
		Detail: "A load or store names an element by its position in the entry's signature, and then a row and a column " +
			"within the element. Only an entry or a patch-constant function may do so. A vertex index is for stages that " +
			"see several vertices, and must be below their number. Evaluating an input needs one that is interpolated, " +
			"and `AttributeAtVertex` one that is not.",
		Example: shaderExample("ps", `define void @main() {
  %u = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 undef)
  ret void
}

declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32)
`, `!2 = !{void ()* @main, !"main", !{!{!3}, null, null}, null, null}
!3 = !{i32 0, !"UV", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 2, i32 0, i8 0, null}
`),
	},
	Function: eachOperation(checkSignatureAccess),
}

func checkSignatureAccess(pass *analysis.Pass, module *dxilmodule.Module, call dxilmodule.Call) {
	signature, accesses := call.Operation.Signature()
	if !accesses || call.Operation.Name == "LoadPatchConstant" || !module.EntriesComplete { // the validator skips that load
		return
	}
	entry := module.OwnerOf(call.Function().Name)
	if entry == nil {
		pass.Report(call.Span(), "%s is in %s, which is neither an entry nor a patch-constant function, and so has no signature",
			call.Operation.Name, call.Function())
		return
	}
	list, element := entry.Signatures[signature], module.ElementOf(call)
	if id, _, _ := call.Place(); element == nil && !list.Broken && id.Kind() == ir.IntLiteral {
		pass.Report(call.Span(), "%s names element %s, but the %s signature has %d: the validator refuses the call",
			call.Operation.Name, id, signature, len(list.Items)).See(entry.Span, "the entry is here")
	} else if element != nil {
		if fault := cmp.Or(placeFault(call, element), accessKindFault(module, call, element), vertexFault(call, entry)); fault != "" {
			pass.Report(call.Span(), "%s: the validator refuses the call", fault).See(element.Span, "the element is here")
		}
	}
}

func accessKindFault(module *dxilmodule.Module, call dxilmodule.Call, element *dxilmodule.Element) string {
	switch name := call.Operation.Name; name {
	case "EvalSnapped", "EvalSampleIndex", "EvalCentroid":
		if element.Semantic == dxilmodule.Position {
			return name + " cannot evaluate SV_Position"
		} else if !element.Interpolation.Interpolates() {
			return fmt.Sprintf("%s needs an interpolated input, but the mode of %s is %s", name, semanticOf(element), element.Interpolation)
		}
	case "AttributeAtVertex":
		if element.Interpolation != dxilmodule.Constant {
			return fmt.Sprintf("%s needs a nointerpolation input, but the mode of %s is %s", name, semanticOf(element), element.Interpolation)
		}
	case "StorePatchConstant":
		if module.HullOf(call.Function().Name) == nil {
			return name + " is only for the patch-constant function"
		}
	}
	return ""
}

func vertexFault(call dxilmodule.Call, entry *dxilmodule.Entry) string {
	vertex := call.Named("gsVertexAxis")
	if call.Operation.Name != "LoadInput" || vertex.IsUndefined() {
		return ""
	}
	var count uint32
	switch {
	case entry.Stage.In(dxilmodule.Vertex, dxilmodule.Pixel):
		return fmt.Sprintf("the %s stage has one set of inputs, so the vertex of LoadInput must be undef, not %s", entry.Stage, vertex)
	case entry.Geometry.Span.Valid() && primitiveVertices(entry.Geometry.InputPrimitive) > 0:
		count = primitiveVertices(entry.Geometry.InputPrimitive)
	case entry.Tessellation.Span.Valid():
		count = entry.Tessellation.InputPoints
	default:
		return ""
	}
	if n, literal := vertex.Uint(); literal && n >= uint64(count) {
		return fmt.Sprintf("LoadInput names vertex %s, but the input has %d", vertex, count)
	}
	return ""
}
