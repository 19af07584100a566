; rules: spirv/unsupported-intrinsic
; An extension lifts bitreverse, and a dynamic rounding mode needs no decoration.
target triple = "spirv64-unknown-unknown"

define i32 @mirror(i32 %x) {
  %r = call i32 @llvm.bitreverse.i32(i32 %x) ; want warning spirv/unsupported-intrinsic "call of @llvm.bitreverse.i32"
  ret i32 %r
}

define float @sum(float %x) strictfp {
  %r = call float @llvm.experimental.constrained.fadd.f32(float %x, float %x, metadata !"round.dynamic", metadata !"fpexcept.strict")
  ret float %r
}
