; rules: spirv/builtin-support
; fix: clean
; The copy with no stride gets one of the wrong width.
target triple = "spirv64-unknown-unknown"
define spir_kernel void @k(ptr addrspace(1) %g, ptr addrspace(3) %l) {
  %e = call spir_func target("spirv.Event") @_Z21async_work_group_copyPU3AS3fPU3AS1Kfm9ocl_event(ptr addrspace(3) %l, ptr addrspace(1) %g, i64 64, target("spirv.Event") zeroinitializer)
  ret void
}
declare spir_func target("spirv.Event") @_Z21async_work_group_copyPU3AS3fPU3AS1Kfm9ocl_event(ptr addrspace(3), ptr addrspace(1), i64, target("spirv.Event")) ; want error spirv/builtin-support "async_work_group_copy.*stride"
