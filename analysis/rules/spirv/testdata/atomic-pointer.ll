; rules: spirv/atomic-operation, spirv/variadic-function
; SPIR-V exchanges only numbers, and has no va_arg.
target triple = "spirv64-unknown-unknown"

define i32 @swap(ptr addrspace(1) %p, ptr addrspace(1) %q, ptr %list) {
  %old = atomicrmw xchg ptr addrspace(1) %p, ptr addrspace(1) %q monotonic ; want warning spirv/atomic-operation `atomicrmw xchg of ptr addrspace\(1\)`
  %next = va_arg ptr %list, i32 ; want warning spirv/variadic-function "%next.*va_arg"
  ret i32 %next
}
