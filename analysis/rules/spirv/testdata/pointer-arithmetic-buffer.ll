; rules: spirv/pointer-arithmetic
; fix: clean
; In a storage buffer the lost step crashes llc.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"b\00"

define void @cs() #0 {
  %h = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %first = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %h, i32 0)
  %second = getelementptr i32, ptr addrspace(11) %first, i32 1 ; want error spirv/pointer-arithmetic "GEP steps by 1 from %first"
  store i32 1, ptr addrspace(11) %second
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
