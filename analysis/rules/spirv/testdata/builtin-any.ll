; rules: spirv/builtin-support
; A builtin of core OpenCL for which llc writes an invalid instruction.
target triple = "spirv64-unknown-unknown"

declare spir_func i32 @_Z3anyDv2_i(<2 x i32>) ; want warning spirv/builtin-support "the builtin any is called"

define i32 @use(ptr addrspace(4) %p, i32 %x, <2 x i32> %v) {
  %r = call spir_func i32 @_Z3anyDv2_i(<2 x i32> %v)
  ret i32 %r
}
