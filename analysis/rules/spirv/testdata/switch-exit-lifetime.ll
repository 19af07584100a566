; rules: spirv/switch-exit
; fix: none
; A lifetime marker takes no phi.
target triple = "spirv1.6-unknown-vulkan1.3-compute"
@s = internal addrspace(3) global i32 poison
define void @main() #0 {
entry:
  br label %loop
loop:
  %now = load i32, ptr addrspace(3) @s
  switch i32 %now, label %body [ i32 3, label %done i32 7, label %other ] ; want error spirv/switch-exit "%loop"
body:
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  store i32 %now, ptr %a
  %c = icmp eq i32 %now, 0
  br i1 %c, label %loop, label %two
two:
  %w = load i32, ptr %a
  store i32 %w, ptr addrspace(3) @s
  call void @llvm.lifetime.end.p0(ptr %a)
  br label %done
other:
  store i32 1, ptr addrspace(3) @s
  br label %done
done:
  ret void
}
attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
