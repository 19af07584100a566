; rules: spirv/builtin-support
; A builtin of core OpenCL for which llc writes an invalid instruction.
target triple = "spirv64-unknown-unknown"

declare spir_func i1 @_Z28atomic_compare_exchange_weakPU3AS4VU7_AtomiciPU3AS4ii(ptr addrspace(4), ptr addrspace(4), i32) ; want error spirv/builtin-support "the builtin.*atomic_compare_exchange_weak"

define i1 @use(ptr addrspace(4) %p, i32 %x, <2 x i32> %v) {
  %r = call spir_func i1 @_Z28atomic_compare_exchange_weakPU3AS4VU7_AtomiciPU3AS4ii(ptr addrspace(4) %p, ptr addrspace(4) %p, i32 %x)
  ret i1 %r
}
