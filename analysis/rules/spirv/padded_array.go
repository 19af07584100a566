package spirv

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/ir"
)

var paddedArray = &analysis.Analyzer{
	ID:       "spirv/padded-array",
	Severity: analysis.Error,
	Applies:  inShaders,
	Doc: analysis.Doc{
		Summary: "In a constant buffer, a member follows an array with padded elements.",
		Detail: "HLSL pads each element of such an array to 16 bytes, except the last, so clang writes `<{ [N x <{ T, padding " +
			"}>], T }>`. llc turns that into an array of N + 1 padded elements but keeps the offsets of what follows, so " +
			"the members overlap and spirv-val refuses the layout. Put the array last, or give it elements of 16 bytes. A " +
			"buffer that no function reads is not reported.",
		Example: shaderTriple + `
%weights = type <{ [1 x <{ float, target("spirv.Padding", 12) }>], float }>
%layout = type <{ %weights, float }>

@cb = global target("spirv.VulkanBuffer", %layout, 2, 0) poison
@weights = external hidden addrspace(12) global %weights
@bias = external hidden addrspace(12) global float
@name = private constant [3 x i8] c"cb\00"
@out = internal addrspace(10) global float 0.0

define void @main() #0 {
  %h = call target("spirv.VulkanBuffer", %layout, 2, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  store target("spirv.VulkanBuffer", %layout, 2, 0) %h, ptr @cb
  %x = load float, ptr addrspace(12) @bias
  store float %x, ptr addrspace(10) @out
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @cb, ptr addrspace(12) @weights, ptr addrspace(12) @bias}
` + computeEntry,
	},
	Module: checkPaddedArrays,
}

// checkPaddedArrays reads !hlsl.cbs, each of whose nodes lists a buffer's handle and then its members.
func checkPaddedArrays(pass *analysis.Pass) {
	for _, named := range pass.NamedMetadata("hlsl.cbs") {
		for _, ref := range named.Decode().Elements {
			node := pass.Deref(ref)
			buffer := pass.GlobalOf(node.At(0).Value)
			if !buffer.IsVariable() || buffer.ValueType.Kind() != ir.TargetType || len(buffer.ValueType.Fields()) != 1 {
				continue
			}
			layout := model.TraitsOfTypes.Of(pass).Find(buffer.ValueType.Fields()[0], model.OverrunStruct)
			if layout != nil && slices.ContainsFunc(node.Elements[1:], func(member ir.Metadata) bool { return model.UsedNames.Of(pass)[member.Value.GlobalName()] }) {
				d := model.AtGlobal(buffer).Report(pass, "in the constant buffer %s, a member of %s follows a padded array: the array's last element is padded too, and overlaps it", buffer, layout)
				verdict.Advise(d, "put the array last, or give it elements of 16 bytes")
			}
		}
	}
}
