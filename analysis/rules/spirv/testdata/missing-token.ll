; rules: spirv/missing-token
; fix: clean
; Unrolling leaves loop tokens in no loop. The region of %first holds %early, and has ended before %late.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@name = private constant [4 x i8] c"Out\00"

define void @main() convergent "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
entry:
  %token = call token @llvm.experimental.convergence.entry()
  %handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  br label %turn
turn:
  %first = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %token) ]
  %early = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %handle, i32 0) ; want warning spirv/missing-token "%early.*llc 23"
  %x = load i32, ptr addrspace(11) %early
  %inner = call i32 @llvm.spv.wave.reduce.sum.i32(i32 %x) [ "convergencectrl"(token %first) ]
  %outer = call i32 @llvm.spv.wave.reduce.sum.i32(i32 %inner) [ "convergencectrl"(token %token) ]
  %late = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %handle, i32 1)
  store i32 %outer, ptr addrspace(11) %late
  ret void
}
