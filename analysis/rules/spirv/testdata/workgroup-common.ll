; rules: spirv/workgroup-initializer
; A common variable must stay zeroed, so it has no fix. A zero may be spelled in any way, but -0.0 is none.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@count = common addrspace(3) global i32 0 ; want error spirv/workgroup-initializer "@count is workgroup memory"
@zeros = internal addrspace(3) global [3 x float] [float 0.0e0, float 0.0E-3, float +0.]
@signed = internal addrspace(3) global [1 x float] [float -0.0] ; want error spirv/workgroup-initializer "@signed is workgroup memory"

define void @cs() #0 {
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
