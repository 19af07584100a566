; rules: spirv/constant-memset, spirv/inline-asm
; Nothing here needs SPIR-V 1.4, and the translator deletes an unused internal function.
target triple = "spir64-unknown-unknown"

define spir_kernel void @clear(ptr addrspace(1) %out) {
  call void @llvm.memset.p1.i64(ptr addrspace(1) %out, i8 0, i64 16, i1 false)
  ret void
}

define internal spir_func i32 @unused(i32 %x) {
  %next = add i32 %x, 1
  call void asm sideeffect "nop", ""() ; want warning spirv/inline-asm "rewrite or drop"
  ret i32 %next
}

declare void @llvm.memset.p1.i64(ptr addrspace(1), i8, i64, i1)
