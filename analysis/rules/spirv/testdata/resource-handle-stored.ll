; rules: spirv/resource-handle
; fix: clean
; A handle that is kept in a struct, one that is passed, and one that is selected.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type { target("spirv.VulkanBuffer", [0 x i32], 12, 1) }

@name = private constant [2 x i8] c"b\00"
@other = private constant [2 x i8] c"c\00"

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
  %spare = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @other)
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %leads = icmp eq i32 %id, 0
  %either = select i1 %leads, target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, target("spirv.VulkanBuffer", [0 x i32], 12, 1) %spare
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %either, i32 %id) ; want error spirv/resource-handle "chosen by a select"
  store i32 7, ptr addrspace(11) %cell
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
