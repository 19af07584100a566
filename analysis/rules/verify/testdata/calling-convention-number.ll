; rules: verify/calling-convention verify/global-type
; llegal: llvm 22
declare cc 91 void @kernel(ptr addrspace(1))
declare cc 10 i32 @unlimited(ptr byval(i32), ...)

declare cc 91 i32 @result() ; want error verify/global-type "kernel"

declare cc8 void @variadic(...) ; want error verify/global-type "fastcc"

declare cc 89 void @stack(ptr byval(i32)) ; want error verify/calling-convention "amdgpu_ps"

define void @caller(ptr %p) {
  call cc 76 void %p() ; want error verify/calling-convention "spir_kernel"
  ret void
}
