; rules: spirv/variable-pointer
; fix: clean
; The load branches where the other pointer may be out of bounds, or the load is volatile.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@a = internal addrspace(10) global i32 3
@row = internal addrspace(10) global [2 x i32] zeroinitializer

define void @cs() #0 {
  %i = load i32, ptr addrspace(10) @a
  %c = icmp uge i32 %i, 2
  %any = getelementptr [2 x i32], ptr addrspace(10) @row, i32 0, i32 %i
  %past = getelementptr [2 x i32], ptr addrspace(10) @row, i32 0, i32 2
  %first = getelementptr [2 x i32], ptr addrspace(10) @row, i32 0, i32 0
  %p = select i1 %c, ptr addrspace(10) @a, ptr addrspace(10) %any ; want error spirv/variable-pointer "%p.*@a.*%any"
  %q = select i1 %c, ptr addrspace(10) @a, ptr addrspace(10) %past ; want error spirv/variable-pointer "%q.*@a.*%past"
  %v = select i1 %c, ptr addrspace(10) @a, ptr addrspace(10) %first ; want error spirv/variable-pointer "%v.*@a.*%first"
  %x = load i32, ptr addrspace(10) %p
  %y = load i32, ptr addrspace(10) %q
  %z = load volatile i32, ptr addrspace(10) %v
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
