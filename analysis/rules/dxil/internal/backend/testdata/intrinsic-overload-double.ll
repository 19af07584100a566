; rules: dxil/intrinsic-overload
; fix: unsafe
; DXIL has none of these for double. Only the floor can be computed exactly.
target triple = "dxil-pc-shadermodel6.3-library"

define double @shape(<2 x double> %v, double %x) {
  %unit = call <2 x double> @llvm.dx.normalize.v2f64(<2 x double> %v) ; want error dxil/intrinsic-overload "normalize is called with <2 x double>"
  %dot = call double @llvm.dx.fdot.v2f64(<2 x double> %unit, <2 x double> %v) ; want error dxil/intrinsic-overload "fdot is called with <2 x double>"
  %part = call double @llvm.dx.frac.f64(double %dot) ; want error dxil/intrinsic-overload "frac is called with double"
  %root = call double @llvm.dx.rsqrt.f64(double %part) ; want error dxil/intrinsic-overload "rsqrt is called with double"
  %angle = call double @llvm.atan2.f64(double %root, double %x) ; want error dxil/intrinsic-overload "atan2 is called with double"
  ret double %angle
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
