; rules: spirv/workgroup-initializer
; Aggregates of zeros that are written out.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@ints = internal addrspace(3) global [2 x i32] [i32 0, i32 0]
@floats = internal addrspace(3) global <2 x float> <float 0.000000e+00, float 0x0000000000000000>

define void @cs() #0 {
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
