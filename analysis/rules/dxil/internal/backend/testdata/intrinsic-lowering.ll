; rules: dxil/intrinsic-lowering
; fix: unsafe
; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.6-library"

define float @mix(<2 x i32> %v, half %h, i32 %x) {
  %lanes = call <2 x i32> @llvm.dx.umad.v2i32(<2 x i32> %v, <2 x i32> %v, <2 x i32> %v) ; want error dxil/intrinsic-lowering "umad.*<2 x i32>"
  %lane = extractelement <2 x i32> %lanes, i32 1
  %scalar = call i32 @llvm.dx.imad.i32(i32 %lane, i32 %x, i32 %x)
  %sum = sitofp i32 %scalar to float
  %dot = call float @llvm.dx.dot2add(float %sum, half %h, half %h, half %h, half %h) ; want error dxil/intrinsic-lowering "dot2add"
  %infinite = call i1 @llvm.dx.isinf.f16(half %h) ; want error dxil/intrinsic-lowering "isinf.*half"
  %nan = call i1 @llvm.is.fpclass.f16(half %h, i32 3) ; want error dxil/intrinsic-lowering "fpclass.*half"
  %odd = or i1 %infinite, %nan
  %r = select i1 %odd, float 0.0, float %dot
  ret float %r
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"dx.nativelowprec", i32 1}
