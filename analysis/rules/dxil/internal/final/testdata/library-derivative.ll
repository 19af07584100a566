; rules: dxil/op-shader-model, dxil/op-stage
; From 1.8 the validator checks the shader model of derivatives in a library's compute entry.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
  %slope = call float @dx.op.unary.f32(i32 83, float 1.0) ; want error dxil/op-shader-model "DerivCoarseX takes derivatives"
  ret void
}

declare float @dx.op.unary.f32(i32, float)

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3, !4}

!0 = !{i32 1, i32 5}
!1 = !{i32 1, i32 8}
!2 = !{!"lib", i32 6, i32 5}
!3 = !{null, !"", null, null, null}
!4 = !{void ()* @main, !"main", null, null, !{i32 8, i32 5, i32 4, !{i32 8, i32 8, i32 1}}}
