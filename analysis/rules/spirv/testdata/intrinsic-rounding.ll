; rules: spirv/unsupported-intrinsic
; Only conversions may have a rounding mode.
target triple = "spirv64-unknown-unknown"

define float @sum(float %x) strictfp {
  %r = call float @llvm.experimental.constrained.fadd.f32(float %x, float %x, metadata !"round.upward", metadata !"fpexcept.strict") ; want error spirv/unsupported-intrinsic "call.*@llvm.experimental.constrained.fadd.f32"
  ret float %r
}
