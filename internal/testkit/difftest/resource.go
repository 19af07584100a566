package difftest

import (
	"fmt"
	"regexp"

	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/internal/testkit/difftest/generate"
	"github.com/llegal/llegal/ir"
)

// On the host a handle is the number of its register, and each register has bytes of its own in @buffers.

var targetType = regexp.MustCompile(`target\("[^)]*\)`)

// hostTypes makes a number of each handle and event.
func hostTypes(text string) string { return targetType.ReplaceAllString(text, "i32") }

func isResourceCall(in ir.Instr, operation string) bool {
	return intrinsic.Is(in.CalleeName(), "llvm.dx.resource."+operation) || intrinsic.Is(in.CalleeName(), "llvm.spv.resource."+operation)
}

func (s *instrumenter) emulateBinding(binding ir.Instr) {
	s.replace(binding.BodySpan(), fmt.Sprintf("add i32 %s, %s", binding.Arg(1).Text(), binding.Arg(3).Text()))
}

// emulateElement addresses an element of a buffer. Those of a typed buffer exist only as wholes.
func (s *instrumenter) emulateElement(getPointer ir.Instr) {
	handle, pointer := getPointer.Arg(0), getPointer.Type()
	element := handle.Type().Fields()[0]
	if handle.Type().Name() == "spirv.VulkanBuffer" {
		element = element.Elem()
	}
	buffer := s.emit("getelementptr [%d x i8], ptr @buffers, i32 %s", generate.BufferSize, handle.Text())
	if pointer.AddrSpace() != 0 {
		buffer = s.emit("addrspacecast ptr %s to %s", buffer, pointer)
	}
	s.placeBefore(getPointer)
	s.replace(getPointer.BodySpan(), fmt.Sprintf("getelementptr %s, %s %s, i32 %s", element, pointer, buffer, getPointer.Arg(1).Text()))
	for use := range getPointer.Uses() {
		if handle.Type().Name() == "dx.TypedBuffer" && use.User().AccessType() != element {
			s.forbid(partOfTexel, "eq", ir.I32, "0", "0")
		}
	}
}

// openCLCopies are the copies of floats from global to local memory. They are complete when they return.
const openCLCopies = `
define i32 @_Z21async_work_group_copyPU3AS3fPU3AS1Kfm9ocl_event(ptr addrspace(3) %to, ptr addrspace(1) %from, i64 %count, i32 %event) {
  %size = mul i64 %count, 4
  %to.host = addrspacecast ptr addrspace(3) %to to ptr
  %from.host = addrspacecast ptr addrspace(1) %from to ptr
  call void @llvm.memcpy(ptr %to.host, ptr %from.host, i64 %size, i1 false)
  ret i32 %event
}

define i32 @_Z29async_work_group_strided_copyPU3AS3fPU3AS1Kfmm9ocl_event(ptr addrspace(3) %to, ptr addrspace(1) %from, i64 %count, i64 %stride, i32 %event) {
entry:
  br label %test

test:
  %i = phi i64 [ 0, %entry ], [ %next, %copy ]
  %more = icmp ult i64 %i, %count
  br i1 %more, label %copy, label %done

copy:
  %far = mul i64 %i, %stride
  %source = getelementptr i32, ptr addrspace(1) %from, i64 %far
  %destination = getelementptr i32, ptr addrspace(3) %to, i64 %i
  %bits = load i32, ptr addrspace(1) %source
  store i32 %bits, ptr addrspace(3) %destination
  %next = add i64 %i, 1
  br label %test

done:
  ret i32 %event
}
`
