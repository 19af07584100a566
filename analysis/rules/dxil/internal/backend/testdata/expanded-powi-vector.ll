; rules: dxil/expanded-intrinsic
; fix: unsafe
; Each lane has an exponent of its own.
target triple = "dxil-pc-shadermodel6.6-library"
define <2 x float> @f(<2 x float> %x, <2 x i32> %n) {
  %r = call <2 x float> @llvm.powi.v2f32.v2i32(<2 x float> %x, <2 x i32> %n) ; want warning dxil/expanded-intrinsic "@llvm.powi.v2f32.v2i32 has no DXIL"
  ret <2 x float> %r
}
declare <2 x float> @llvm.powi.v2f32.v2i32(<2 x float>, <2 x i32>)
