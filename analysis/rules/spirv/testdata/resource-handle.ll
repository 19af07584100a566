; rules: spirv/resource-handle
; Handles that llc cannot follow to a binding. It promotes the alloca.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"b\00"

define hidden void @write(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %h) {
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %h, i32 0) ; want error spirv/resource-handle "the resource handle %h"
  store i32 1, ptr addrspace(11) %p
  ret void
}

define hidden void @choose(i1 %c, i32 %set) {
  %slot = alloca target("spirv.VulkanBuffer", [0 x i32], 12, 1)
  %a = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %b = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 %set, i32 1, i32 1, i32 0, ptr @name) ; want error spirv/resource-handle "%b.*%set"
  %either = select i1 %c, target("spirv.VulkanBuffer", [0 x i32], 12, 1) %a, target("spirv.VulkanBuffer", [0 x i32], 12, 1) %b
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %either, i32 0) ; want error spirv/resource-handle "the resource handle %either"
  store i32 1, ptr addrspace(11) %p
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %a, ptr %slot
  %again = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %slot
  %q = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %again, i32 0)
  store i32 1, ptr addrspace(11) %q
  ret void
}

define void @cs() #0 {
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
