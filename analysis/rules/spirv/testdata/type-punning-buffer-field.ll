; rules: spirv/type-punning
; fix: clean
; A buffer that holds a struct gives the type of the field.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"b\00"

define void @cs() #0 {
  %h = call target("spirv.VulkanBuffer", { i32, float }, 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %count = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", { i32, float }, 12, 1) %h, i32 0)
  store i32 1, ptr addrspace(11) %count
  %scale = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", { i32, float }, 12, 1) %h, i32 1)
  store i32 1, ptr addrspace(11) %scale ; want error spirv/type-punning "i32.*float"
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
