; rules: dxil/unsupported-intrinsic, dxil/intrinsic-overload, dxil/expanded-intrinsic
; Names match by whole words, and lanes count as scalars do.
target triple = "dxil-pc-shadermodel6.3-library"

define void @names(float %f, double %d, <2 x double> %v, i64 %n) {
  %pair = call { float, float } @llvm.sincos.f32(float %f) ; want error dxil/unsupported-intrinsic "@llvm.sincos.f32 has no DXIL"
  %ten = call float @llvm.exp10.f32(float %f) ; want error dxil/unsupported-intrinsic "@llvm.exp10.f32 has no DXIL"
  %bare = call float @llvm.sin(float %f)
  %lanes = call <2 x double> @llvm.floor.v2f64(<2 x double> %v) ; want error dxil/intrinsic-overload "llvm.floor.*<2 x double>.*half"
  %sizes = call <2 x double> @llvm.fabs.v2f64(<2 x double> %v)
  %carry = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %n, i64 %n) ; want error dxil/intrinsic-overload "llvm.uadd.with.overflow.*i64.*i32"
  %zero = call i1 @llvm.is.fpclass.f64(double %d, i32 32)
  %nan = call i1 @llvm.is.fpclass.f64(double %d, i32 3) ; want error dxil/intrinsic-overload "llvm.is.fpclass.*double.*half"
  %sign = call double @llvm.copysign.f64(double %d, double %d) ; want warning dxil/expanded-intrinsic "@llvm.copysign.f64 has no DXIL"
  %e = call double @llvm.exp.f64(double %d) ; want warning dxil/expanded-intrinsic "@llvm.exp.f64 has no DXIL operation", error dxil/intrinsic-overload "llvm.exp.*double.*half"
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  ret void
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
