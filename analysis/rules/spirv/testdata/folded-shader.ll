; rules: spirv/pointer-integer-cast, spirv/memory-intrinsic, spirv/variable-pointer, spirv/external-linkage
; All of this is gone before llc could object to it.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@cell = internal addrspace(10) global i32 ptrtoint (ptr null to i32)
@row = internal addrspace(10) global [4 x i32] zeroinitializer

declare void @elsewhere()
declare void @llvm.memset.p10.i32(ptr addrspace(10), i8, i32, i1)

define void @main() #0 {
entry:
  %i = load i32, ptr addrspace(10) @cell
  %element = getelementptr [4 x i32], ptr addrspace(10) @row, i32 0, i32 %i
  %first = icmp eq i32 %i, 0
  br i1 %first, label %fill, label %join
fill:
  call void @llvm.memset.p10.i32(ptr addrspace(10) @row, i8 poison, i32 16, i1 false)
  br label %join
never:
  call void @elsewhere()
  br label %join
join:
  %p = phi ptr addrspace(10) [ poison, %entry ], [ %element, %fill ], [ @cell, %never ]
  store i32 ptrtoint (ptr null to i32), ptr addrspace(10) %p
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
