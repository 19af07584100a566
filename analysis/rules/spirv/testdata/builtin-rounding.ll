; rules: spirv/builtin-support
; A builtin of core OpenCL for which llc writes an invalid instruction.
target triple = "spirv64-unknown-unknown"

declare spir_func i8 @_Z16convert_char_rtei(i32) ; want warning spirv/builtin-support "the builtin convert_char_rte"

define i8 @use(ptr addrspace(4) %p, i32 %x, <2 x i32> %v) {
  %r = call spir_func i8 @_Z16convert_char_rtei(i32 %x)
  ret i8 %r
}
