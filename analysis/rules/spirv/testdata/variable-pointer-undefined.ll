; rules: spirv/variable-pointer
; The one real pointer is computed on one path only, so the phi stays.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@cell = internal addrspace(10) global i32 0
@row = internal addrspace(10) global [4 x i32] zeroinitializer

define void @main() #0 {
entry:
  %i = load i32, ptr addrspace(10) @cell
  %small = icmp ult i32 %i, 4
  br i1 %small, label %index, label %join
index:
  %element = getelementptr [4 x i32], ptr addrspace(10) @row, i32 0, i32 %i
  br label %join
join:
  %p = phi ptr addrspace(10) [ poison, %entry ], [ %element, %index ] ; want error spirv/variable-pointer "%p is a phi of different pointers"
  store i32 1, ptr addrspace(10) %p
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
