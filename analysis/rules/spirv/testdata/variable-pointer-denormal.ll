; rules: spirv/variable-pointer
; fix: unsafe
; The callee flushes denormals and its caller does not, so inlining is unsafe.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@pair = internal addrspace(10) global [2 x float] zeroinitializer

define internal void @square(ptr addrspace(10) %p) "denormal-fp-math"="preserve-sign" {
  %x = load float, ptr addrspace(10) %p
  %y = fmul float %x, %x
  store float %y, ptr addrspace(10) %p
  ret void
}

define void @main() #0 {
  %p = getelementptr [2 x float], ptr addrspace(10) @pair, i32 0, i32 1
  call void @square(ptr addrspace(10) %p) ; want error spirv/variable-pointer "address of a member"
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
