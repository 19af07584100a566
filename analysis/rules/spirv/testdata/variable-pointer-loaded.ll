; rules: spirv/variable-pointer
; fix: clean
; returns: 9
; Both loads are made where the old one was, after the store.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@a = internal addrspace(10) global i32 3
@row = internal addrspace(10) global [2 x i32] [i32 0, i32 5]

define hidden i32 @main() {
  %x = load i32, ptr addrspace(10) @a
  %c = icmp eq i32 %x, 3
  %last = getelementptr inbounds [2 x i32], ptr addrspace(10) @row, i32 0, i32 1
  %p = select i1 %c, ptr addrspace(10) @a, ptr addrspace(10) %last ; want error spirv/variable-pointer "%p.*@a.*%last"
  store i32 9, ptr addrspace(10) @a
  %r = load i32, ptr addrspace(10) %p, align 4, !noundef !0
  ret i32 %r
}

define void @cs() #0 {
  %r = call i32 @main()
  ret void
}

!0 = !{}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
