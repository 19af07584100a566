; rules: dxil/expanded-intrinsic
; fix: unsafe
; returns: 26
; Each expansion through exp2 and log2, for float, half and a vector.
target triple = "dxil-pc-shadermodel6.3-library"

define half @narrow(half %x) {
  %r = call half @llvm.exp.f16(half %x) ; want warning dxil/expanded-intrinsic "@llvm.exp.f16 has no DXIL operation"
  ret half %r
}

define float @mixed(float %x, <2 x float> %v, i32 %n) {
  %e = call float @llvm.exp.f32(float %x) ; want warning dxil/expanded-intrinsic "@llvm.exp.f32 has no DXIL operation"
  %ln = call afn float @llvm.log.f32(float %e) ; want warning dxil/expanded-intrinsic "@llvm.log.f32 has no DXIL operation"
  %big = call fast float @llvm.pow.f32(float 10.0, float %ln) ; want warning dxil/expanded-intrinsic "@llvm.pow.f32 has no DXIL operation"
  %digits = call float @llvm.log10.f32(float %big) ; want warning dxil/expanded-intrinsic "@llvm.log10.f32 has no DXIL"
  %powers = call <2 x float> @llvm.powi.v2f32.i32(<2 x float> %v, i32 %n) ; want warning dxil/expanded-intrinsic "@llvm.powi.v2f32.i32 has no DXIL"
  %last = extractelement <2 x float> %powers, i32 1
  %r = fadd float %digits, %last
  ret float %r
}

define i32 @main() {
  %x = call float @mixed(float 1.5, <2 x float> <float 2.0, float 5.0>, i32 2)
  %r = fptosi float %x to i32
  ret i32 %r
}
