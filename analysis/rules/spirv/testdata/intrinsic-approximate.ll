; rules: spirv/unsupported-intrinsic
; fix: unsafe
; A shader's library has no double, and llc 22 no exp10.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@x = internal addrspace(3) global double poison

define void @cs() #0 {
  %x = load double, ptr addrspace(3) @x
  %root = call double @llvm.sqrt.f64(double %x)
  %gain = call double @llvm.exp10.f64(double %root) ; want error spirv/unsupported-intrinsic "@llvm.exp10.f64"
  store double %gain, ptr addrspace(3) @x
  ret void
}

attributes #0 = { "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" }
