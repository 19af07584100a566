; rules: spirv/switch-exit
; fix: none
; A copy of %cell in the second loop would use the first one's token.
target triple = "spirv1.6-unknown-vulkan1.3-compute"
@name = private constant [4 x i8] c"Out\00"
@s = internal addrspace(3) global i32 poison
define void @main() convergent #0 {
entry:
  %t = call token @llvm.experimental.convergence.entry()
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  br label %loop
loop:
  %l = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %t) ]
  %now = load i32, ptr addrspace(3) @s
  switch i32 %now, label %body [ i32 3, label %done i32 7, label %other ] ; want error spirv/switch-exit "%loop"
body:
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 %now) convergent [ "convergencectrl"(token %l) ]
  %v = load i32, ptr addrspace(11) %cell
  %c = icmp eq i32 %v, 0
  br i1 %c, label %loop, label %two
two:
  %l2 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %t) ]
  %w = load i32, ptr addrspace(11) %cell
  %w1 = add i32 %w, 1
  store i32 %w1, ptr addrspace(11) %cell
  %d = icmp eq i32 %w, 9
  br i1 %d, label %done, label %two
other:
  store i32 1, ptr addrspace(3) @s
  br label %done
done:
  ret void
}
attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
