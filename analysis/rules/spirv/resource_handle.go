package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var resourceHandle = &analysis.Analyzer{
	ID:       "spirv/resource-handle",
	Severity: analysis.Error,
	Applies:  inShaders,
	Doc: analysis.Doc{
		Summary: "A resource is used through a handle that does not come straight from its binding.",
		Detail: "llc finds a resource's variable by looking at the call that made the handle. It crashes if the handle is a " +
			"parameter, is chosen by a `select` or a `phi`, is undefined, or is loaded from memory other than an `alloca` " +
			"that it can promote. It also needs the descriptor set to be a constant.",
		Example: shaderTriple + `
@name = private constant [4 x i8] c"Out\00"
@saved = internal global target("spirv.VulkanBuffer", [0 x i32], 12, 1) poison

define void @main() #0 {
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, ptr @saved
  %again = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr @saved
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %again, i32 0)
  store i32 1, ptr addrspace(11) %cell
  ret void
}
` + computeEntry,
	},
	Function: checkResourceHandles,
}

func checkResourceHandles(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call) {
		name, first := call.CalleeName(), call.Arg(0)
		if intrinsic.Is(name, "llvm.spv.resource.handlefrombinding") && first.Local().Valid() {
			model.At(call).EvenIfUnused().Report(pass, "the descriptor set of %s is the variable %s: llc needs a constant, and crashes", call, first)
		} else if isResourcePointer(call) || intrinsic.Is(name, "llvm.spv.resource.updatecounter") {
			if origin := untraceable(pass, first); origin != "" {
				model.At(call).Report(pass, "the resource handle %s is %s: llc cannot trace it to its binding, and crashes", first, origin).
					See(first.Local().NameSpan(), "the handle is defined here")
			}
		}
	}
}

// untraceable says what a handle is, if llc cannot see through that.
func untraceable(pass *analysis.Pass, handle ir.Operand) string {
	switch def := handle.Def(); {
	case handle.IsUndefined():
		return "undefined"
	case handle.Local().IsParam():
		return "a parameter"
	case def.Op() == ir.Select || def.Op() == ir.Phi && mergesValues(pass, def):
		return "chosen by a " + def.Op().String()
	case def.Op() == ir.Load && !model.IsPromoted(pass, def.Pointer().Def()):
		return "loaded from " + def.Pointer().String()
	}
	return ""
}
