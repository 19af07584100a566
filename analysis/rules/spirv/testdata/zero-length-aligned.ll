; rules: spirv/zero-length-array
; fix: unsafe
; The struct has its alignment from the array.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@packet = internal addrspace(10) global { i8, [0 x i32] } zeroinitializer ; want error spirv/zero-length-array "@packet"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  ret void
}
