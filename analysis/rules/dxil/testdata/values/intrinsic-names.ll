; rules: dxil/unsupported-intrinsic, dxil/intrinsic-overload, dxil/expanded-intrinsic
; fix: none
; Names match by whole words, lanes count as scalars do, and some expansions have no fix.
target triple = "dxil-pc-shadermodel6.3-library"

define void @names(float %f, double %d, <2 x double> %v, i64 %n) {
  %pair = call { float, float } @llvm.sincos.f32(float %f) ; want dxil/unsupported-intrinsic
  %ten = call float @llvm.exp10.f32(float %f) ; want dxil/unsupported-intrinsic
  %bare = call float @llvm.sin(float %f)
  %lanes = call <2 x double> @llvm.floor.v2f64(<2 x double> %v) ; want dxil/intrinsic-overload
  %sizes = call <2 x double> @llvm.fabs.v2f64(<2 x double> %v)
  %carry = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %n, i64 %n) ; want dxil/intrinsic-overload
  %zero = call i1 @llvm.is.fpclass.f64(double %d, i32 32)
  %nan = call i1 @llvm.is.fpclass.f64(double %d, i32 3) ; want dxil/intrinsic-overload
  %sign = call double @llvm.copysign.f64(double %d, double %d) ; want dxil/expanded-intrinsic
  %e = call double @llvm.exp.f64(double %d) ; want dxil/expanded-intrinsic, dxil/intrinsic-overload
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  ret void
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
