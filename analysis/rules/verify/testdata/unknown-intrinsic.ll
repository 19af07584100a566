; rules: verify/unknown-intrinsic
; fix: unsafe
declare i32 @llvm.nvvm.brev32(i32)
declare <8 x i16> @llvm.x86.sse2.pmaxs.w(<8 x i16>, <8 x i16>)
declare i32 @llvm.genx.lane.id()
declare void @llvm.never.called()
declare float @llvm.fabs.f32(float)
define void @silent(ptr %p) {
  call i32 @llvm.nvvm.brev32(i32 1)
  call <8 x i16> @llvm.x86.sse2.pmaxs.w(<8 x i16> poison, <8 x i16> poison)
  call i32 @llvm.genx.lane.id()
  call float @llvm.fabs.f32(float 1.0)
  ret void
}

declare float @llvm.sqr.f32(float)
define float @declared(float %x) {
  %y = call float @llvm.sqr.f32(float %x) ; want warning verify/unknown-intrinsic "@llvm.sqrt.f32"
  %z = call float @llvm.sqr.f32(float %y)
  ret float %z
}
define float @declared_too(float %x) {
  %y = call float @llvm.sqr.f32(float %x) ; want warning verify/unknown-intrinsic "@llvm.sqrt.f32"
  ret float %y
}

declare float @llvm.fasb.f32(float)
define float @meant_is_declared(float %x) {
  %y = call float @llvm.fasb.f32(float %x) ; want warning verify/unknown-intrinsic "@llvm.fabs.f32"
  ret float %y
}

define float @by_signature(float %x) {
  %y = call float @llvm.sabs.f32(float %x) ; want error verify/unknown-intrinsic "@llvm.fabs.f32"
  %n = call i32 @llvm.sabs.i32(i32 1, i1 false) ; want error verify/unknown-intrinsic "@llvm.abs.i32"
  ret float %y
}

define i32 @of_target() {
  %x = call i32 @llvm.amdgnc.workitem.id.x() ; want error verify/unknown-intrinsic "@llvm.amdgcn.workitem.id.x"
  ret i32 %x
}

define void @needless_suffix() {
  call void @llvm.trap.i32() ; want error verify/unknown-intrinsic `@llvm.trap\?`
  ret void
}
