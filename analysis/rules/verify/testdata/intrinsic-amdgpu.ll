; rules: verify/intrinsic
; llegal: llvm 22
!0 = !{!"agent"}

define void @right(ptr %p, ptr addrspace(1) %global, ptr addrspace(3) %local) {
  call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v12i32(i32 1, <16 x i32> poison, i32 2, <12 x i32> poison, i16 0, <8 x float> poison)
  call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v8i32.v16i32(i32 4, <8 x i32> poison, i32 4, <16 x i32> poison, i16 0, <8 x float> poison)
  call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v8i32(i32 0, <16 x i32> poison, i32 4, <8 x i32> poison, i16 0, <8 x float> poison, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i1 false, i1 false)
  call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v8i32(i32 0, <16 x i32> poison, i32 4, <8 x i32> poison, i16 0, <8 x float> poison, i32 0, i32 0, i64 0, i32 0, i32 0, i64 0, i1 false, i1 false)
  call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B.p0(ptr %p, i32 0, metadata !0)
  call void @llvm.amdgcn.cooperative.atomic.store.32x4B.p1(ptr addrspace(1) %global, i32 0, i32 0, metadata !{!""})
  ret void
}

define void @format(ptr %p, ptr addrspace(1) %global, ptr addrspace(3) %local) {
  call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 5, <16 x i32> poison, i32 0, <16 x i32> poison, i16 0, <8 x float> poison) ; want error verify/intrinsic "from 0 to 4"
  ret void
}

define void @short(ptr %p, ptr addrspace(1) %global, ptr addrspace(3) %local) {
  call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v12i32.v16i32(i32 0, <12 x i32> poison, i32 0, <16 x i32> poison, i16 0, <8 x float> poison) ; want error verify/intrinsic "at least 16"
  ret void
}

define void @length(ptr %p, ptr addrspace(1) %global, ptr addrspace(3) %local) {
  call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v10i32(i32 0, <16 x i32> poison, i32 4, <10 x i32> poison, i16 0, <8 x float> poison) ; want error verify/intrinsic "8, 12 or 16"
  ret void
}

define void @scaled(ptr %p, ptr addrspace(1) %global, ptr addrspace(3) %local) {
  call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v8i32(i32 0, <16 x i32> poison, i32 2, <8 x i32> poison, i16 0, <8 x float> poison, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i1 false, i1 false) ; want error verify/intrinsic "at least 12"
  ret void
}

define void @scaled16(ptr %p, ptr addrspace(1) %global, ptr addrspace(3) %local) {
  call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v8i32(i32 0, <16 x i32> poison, i32 2, <8 x i32> poison, i16 0, <8 x float> poison, i32 0, i32 0, i64 0, i32 0, i32 0, i64 0, i1 false, i1 false) ; want error verify/intrinsic "at least 12"
  ret void
}

define void @space(ptr %p, ptr addrspace(1) %global, ptr addrspace(3) %local) {
  call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B.p3(ptr addrspace(3) %local, i32 0, metadata !0) ; want error verify/intrinsic "flat or global"
  ret void
}

define void @scope(ptr %p, ptr addrspace(1) %global, ptr addrspace(3) %local) {
  call void @llvm.amdgcn.cooperative.atomic.store.32x4B.p0(ptr %p, i32 0, i32 0, metadata !{}) ; want error verify/intrinsic "one string"
  ret void
}
