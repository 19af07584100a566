; rules: dxil/intrinsic-overload, dxil/unsupported-intrinsic
; fix: unsafe
; llegal: llvm 21
; What later back ends split, emulate or lower, and LLVM 21 does not. With minimum precision a half has no bits to test.
target triple = "dxil-pc-shadermodel6.6-compute"

@out = internal addrspace(3) global i32 undef, align 4

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %v = insertelement <2 x i32> <i32 poison, i32 3>, i32 %id, i32 0
  %mad = call <2 x i32> @llvm.dx.imad.v2i32(<2 x i32> %v, <2 x i32> %v, <2 x i32> %v) ; want error dxil/intrinsic-overload "for scalars only"
  %x = extractelement <2 x i32> %mad, i32 0
  %h = sitofp i32 %x to half
  %nan = call i1 @llvm.is.fpclass.f16(half %h, i32 3) ; want error dxil/intrinsic-overload "from shader model 6.9"
  %dot = call float @llvm.dx.dot2add(float 1.0, half %h, half 2.0, half %h, half 3.0) ; want error dxil/unsupported-intrinsic "llvm.dx.dot2add"
  %fused = call float @llvm.fma.f32(float %dot, float %dot, float 1.0) ; want error dxil/unsupported-intrinsic "llvm.fma.f32"
  %y = fptosi float %fused to i32
  %lanes = call i32 @llvm.dx.wave.get.lane.count() ; want error dxil/unsupported-intrinsic "lane.count"
  %r = select i1 %nan, i32 %lanes, i32 %y
  store i32 %r, ptr addrspace(3) @out, align 4
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
