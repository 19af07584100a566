; rules: spirv/resource-handle
; fix: clean
; A handle that is kept in a struct, and one that is passed.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type { target("spirv.VulkanBuffer", [0 x i32], 12, 1) }

@name = private constant [2 x i8] c"b\00"

define internal void @write(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %h) {
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %h, i32 0) ; want error spirv/resource-handle "%h is a parameter"
  store i32 1, ptr addrspace(11) %p
  ret void
}

define void @cs() #0 {
  %local = alloca %Buffer
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, ptr %local
  %copy = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr %local
  %at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %copy, i32 2) ; want error spirv/resource-handle "loaded from %local"
  store i32 6, ptr addrspace(11) %at
  call void @write(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out)
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
