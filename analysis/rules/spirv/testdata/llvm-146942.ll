; rules: spirv/type-punning
; llc 22 converts this vector load itself, so it is silent (llvm/llvm-project#146942).
target triple = "spirv-unknown-vulkan1.3-compute"

@bits = internal addrspace(3) global <2 x i32> undef, align 8
@uv = internal addrspace(3) global <2 x float> undef, align 8

define void @main() #0 {
entry:
  %f = load <2 x float>, ptr addrspace(3) @bits, align 8
  store <2 x float> %f, ptr addrspace(3) @uv, align 8
  ret void
}

attributes #0 = { "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" }
