; rules: spirv/stored-handle, spirv/missing-token
; fix: clean
; The handle is bound again in the function that loads it, whose loop has a token of its own.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@name = private constant [4 x i8] c"Out\00"
@out = internal global target("spirv.VulkanBuffer", [0 x i32], 12, 1) poison ; want error spirv/stored-handle "@out"

define internal void @fill() convergent {
entry:
  %function = call token @llvm.experimental.convergence.entry()
  %handle = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr @out
  br label %loop
loop:
  %turn = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %function) ]
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %handle, i32 0) ; want warning spirv/missing-token "%cell.*llc 23"
  %x = load volatile i32, ptr addrspace(11) %cell
  %more = icmp eq i32 %x, 0
  br i1 %more, label %loop, label %done
done:
  %last = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %handle, i32 1)
  store i32 1, ptr addrspace(11) %last
  ret void
}

define void @main() convergent "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %token = call token @llvm.experimental.convergence.entry()
  %handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %handle, ptr @out
  call void @fill() [ "convergencectrl"(token %token) ]
  ret void
}
