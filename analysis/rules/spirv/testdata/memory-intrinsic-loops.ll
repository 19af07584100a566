; rules: spirv/memory-intrinsic
; fix: clean
; returns: 7
; A long range and a variable one become loops, and a move runs away from the overlap.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@row = internal addrspace(10) global [40 x i32] zeroinitializer
@count = internal addrspace(10) global i32 3

define hidden i32 @main() {
  call void @llvm.memset.p10.i32(ptr addrspace(10) @row, i8 1, i32 160, i1 false) ; want error spirv/memory-intrinsic "memset of @row"
  %second = getelementptr inbounds [40 x i32], ptr addrspace(10) @row, i32 0, i32 1
  store i32 7, ptr addrspace(10) %second
  %n = load i32, ptr addrspace(10) @count
  %bytes = shl i32 %n, 2
  call void @llvm.memmove.p10.p10.i32(ptr addrspace(10) %second, ptr addrspace(10) @row, i32 %bytes, i1 false) ; want error spirv/memory-intrinsic "variable length %bytes"
  %third = getelementptr inbounds [40 x i32], ptr addrspace(10) @row, i32 0, i32 2
  %x = load i32, ptr addrspace(10) %third
  ret i32 %x
}

define void @cs() #0 {
  %r = call i32 @main()
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
