; rules: dxil/signature-access, dxil/op-constant
; The validator lets the column after the last pass.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
  %v1 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 undef)
  %v2 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 undef)
  %v3 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 3, i32 undef) ; want error dxil/signature-access "LoadInput names column 3 of UV"
  %v4 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 1, i8 0, i32 undef) ; want error dxil/signature-access "LoadInput names row 1 of UV"
  %v5 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 0) ; want error dxil/signature-access "the pixel stage has one set"
  %n = add i32 0, 0
  %v6 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 %n, i8 0, i32 undef)
  %v7 = call float @dx.op.loadInput.f32(i32 4, i32 %n, i32 0, i8 0, i32 undef) ; want error dxil/op-constant "inputSigId.*%n"
  %v8 = call float @dx.op.evalCentroid.f32(i32 89, i32 0, i32 0, i8 0)
  %v9 = call float @dx.op.evalCentroid.f32(i32 89, i32 1, i32 0, i8 0) ; want error dxil/signature-access "EvalCentroid needs an interpolated"
  ret void
}

define void @helper() {
  %v1 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 undef) ; want error dxil/signature-access "LoadInput is in @helper"
  ret void
}

declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32)
declare float @dx.op.evalCentroid.f32(i32, i32, i32, i8)

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"ps", i32 6, i32 0}
!2 = !{void ()* @main, !"main", !{!{!3, !4}, null, null}, null, null}
!3 = !{i32 0, !"UV", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 2, i32 0, i8 0, null}
!4 = !{i32 0, !"FLAT", i8 9, i8 0, !{i32 0}, i8 1, i32 1, i8 1, i32 1, i8 0, null}
