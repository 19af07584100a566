; rules: spirv/padded-array
; Nothing can overlap an array that comes last.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%weights = type <{ [1 x <{ float, target("spirv.Padding", 12) }>], float }>
%layout = type <{ <4 x float>, %weights }>

@cb = global target("spirv.VulkanBuffer", %layout, 2, 0) poison
@weights = external hidden addrspace(12) global %weights
@bias = external hidden addrspace(12) global <4 x float>
@name = private constant [3 x i8] c"cb\00"
@out = internal addrspace(10) global float 0.0

define void @main() #0 {
  %h = call target("spirv.VulkanBuffer", %layout, 2, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  store target("spirv.VulkanBuffer", %layout, 2, 0) %h, ptr @cb
  %x = load float, ptr addrspace(12) @bias
  store float %x, ptr addrspace(10) @out
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @cb, ptr addrspace(12) @bias, ptr addrspace(12) @weights}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
