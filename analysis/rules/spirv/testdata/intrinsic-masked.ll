; rules: spirv/unsupported-intrinsic
; fix: clean
; A lane that is off is not touched, and a scatter's addresses are computed one by one.
target triple = "spirv64-unknown-unknown"

define spir_kernel void @move(ptr addrspace(1) %from, ptr addrspace(1) %to, <2 x i32> noundef %at) {
  %on = icmp sge <2 x i32> %at, zeroinitializer
  %v = call <2 x i32> @llvm.masked.load.v2i32.p1(ptr addrspace(1) %from, i32 8, <2 x i1> %on, <2 x i32> <i32 1, i32 2>) ; want warning spirv/unsupported-intrinsic "@llvm.masked.load"
  %cells = getelementptr inbounds i32, ptr addrspace(1) %to, <2 x i32> %at
  call void @llvm.masked.scatter.v2i32.v2p1(<2 x i32> %v, <2 x ptr addrspace(1)> %cells, i32 4, <2 x i1> %on) ; want error spirv/unsupported-intrinsic "@llvm.masked.scatter"
  ret void
}

declare <2 x i32> @llvm.masked.load.v2i32.p1(ptr addrspace(1), i32, <2 x i1>, <2 x i32>)
declare void @llvm.masked.scatter.v2i32.v2p1(<2 x i32>, <2 x ptr addrspace(1)>, i32, <2 x i1>)
