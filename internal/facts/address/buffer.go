package address

import (
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// BufferElement is what a call of llvm.spv.resource.getpointer points to in a Vulkan buffer: an element of its array,
// or the field of its struct. It is nil for any other call or buffer.
func BufferElement(call ir.Instr) *ir.Type {
	handle := call.Arg(0).Type()
	if handle.Name() != "spirv.VulkanBuffer" || len(handle.Fields()) == 0 || !intrinsic.Is(call.CalleeName(), "llvm.spv.resource.getpointer") {
		return nil
	}
	content := handle.Fields()[0]
	if content.IsArray() {
		return content.Elem()
	}
	if field, literal := call.Arg(1).Uint(); literal && content.IsStruct() {
		return content.Member(field)
	}
	return nil
}
