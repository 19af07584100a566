; rules: spirv/type-punning
; fix: clean
; A word of a buffer of bytes, and a vector of a buffer of words.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"b\00"
@other = private constant [2 x i8] c"w\00"

define void @cs() #0 {
  %bytes = call target("spirv.VulkanBuffer", [0 x i8], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %words = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @other)
  %i = call i32 @llvm.spv.flattened.thread.id.in.group()
  %from = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i8], 12, 0) %bytes, i32 %i)
  %x = load i32, ptr addrspace(11) %from ; want error spirv/type-punning "load of i32"
  %pair = insertelement <2 x i32> zeroinitializer, i32 %x, i32 1
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %words, i32 %i)
  store <2 x i32> %pair, ptr addrspace(11) %to, align 4 ; want error spirv/type-punning "store of <2 x i32>"
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
