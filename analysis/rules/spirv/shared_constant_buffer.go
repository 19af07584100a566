package spirv

import (
	"iter"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/ir"
)

var sharedConstantBuffer = &analysis.Analyzer{
	ID:       "spirv/shared-constant-buffer",
	Severity: analysis.Error,
	Applies:  inShaders,
	Doc: analysis.Doc{
		Summary: "A constant buffer is read in another function than the one that binds it.",
		Detail: "llc computes each member's address next to the call that makes the handle, and then uses it in every function, which " +
			"is invalid IR. clang leaves such a function behind when it inlines an entry's body. One finding is given for each " +
			"function.",
		Fix: "Unsafe, if nothing calls the function: delete it.",
		Example: shaderTriple + `
@cb = internal global target("spirv.VulkanBuffer", <{ float }>, 2, 0) poison
@gain = external hidden addrspace(12) global float
@name = private constant [3 x i8] c"cb\00"
@out = internal addrspace(10) global float 0.0

define hidden float @inlined() {
  %x = load float, ptr addrspace(12) @gain
  ret float %x
}

define void @main() #0 {
  %h = call target("spirv.VulkanBuffer", <{ float }>, 2, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  store target("spirv.VulkanBuffer", <{ float }>, 2, 0) %h, ptr @cb
  %x = load float, ptr addrspace(12) @gain
  store float %x, ptr addrspace(10) @out
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @cb, ptr addrspace(12) @gain}
` + computeEntry,
	},
	Module: checkSharedConstantBuffers,
}

func checkSharedConstantBuffers(pass *analysis.Pass) {
	bufferOf := map[string]*ir.Global{}
	for buffer, members := range constantBuffers(pass) {
		for _, member := range members {
			bufferOf[member.Value.GlobalName()] = buffer
		}
	}
	if len(bufferOf) == 0 {
		return
	}
	for i, names := range callgraph.Globals.All(pass) {
		unbound := slices.IndexFunc(names, func(name string) bool {
			buffer := bufferOf[name]
			if buffer == nil {
				return false
			}
			_, binds := slices.BinarySearch(names, buffer.Name)
			return !binds && model.UsedNames.Of(pass)[buffer.Name]
		})
		if unbound >= 0 {
			reportUnboundRead(pass, pass.Module().Functions()[i], names[unbound], bufferOf[names[unbound]])
		}
	}
}

func reportUnboundRead(pass *analysis.Pass, f *ir.Function, member string, buffer *ir.Global) {
	for _, use := range model.Surveyed.Of(pass, f).Addresses {
		if use.GlobalName() == member {
			d := model.At(use.User()).EvenIfUnused().
				Report(pass, "%s reads %s, but does not bind its constant buffer %s: the address is computed where the buffer is bound", f, use, buffer)
			verdict.Advise(d, "inline %s, or pass it the value", f)
			return
		}
	}
}

// constantBuffers reads !hlsl.cbs, each of whose nodes lists a buffer's handle and then its members.
func constantBuffers(pass *analysis.Pass) iter.Seq2[*ir.Global, []ir.Metadata] {
	return func(yield func(*ir.Global, []ir.Metadata) bool) {
		for _, named := range pass.NamedMetadata("hlsl.cbs") {
			for _, ref := range named.Decode().Elements {
				node := pass.Deref(ref)
				if buffer := pass.GlobalOf(node.At(0).Value); buffer.IsVariable() && !yield(buffer, node.Elements[1:]) {
					return
				}
			}
		}
	}
}
