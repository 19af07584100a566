; rules: spirv/builtin-support
; A builtin of core OpenCL for which llc writes an invalid instruction.
target triple = "spirv64-unknown-unknown"

declare spir_func i8 @_Z16convert_char_rtei(i32) ; want spirv/builtin-support

define i8 @use(ptr addrspace(4) %p, i32 %x, <2 x i32> %v) {
  %r = call spir_func i8 @_Z16convert_char_rtei(i32 %x)
  ret i8 %r
}
