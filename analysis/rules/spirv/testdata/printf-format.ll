; rules: spirv/variadic-function
; The format must be in constant memory.
target triple = "spirv64-unknown-unknown"

declare i32 @printf(ptr addrspace(1), ...)

define void @say(ptr addrspace(1) %format) {
  %n = call i32 (ptr addrspace(1), ...) @printf(ptr addrspace(1) %format) ; want error spirv/variadic-function "%format.*address space 1"
  ret void
}
