; rules: dxil/shader-flags, dxil/op-signature, dxil/unwritten-output
; fix: none
; What a faulty call would need cannot be told.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
  call void @dx.op.storeOutput.f32(i32 111, i32 0, i32 0, i8 0, float 1.0) ; want error dxil/op-signature "@dx.op.waveGetLaneIndex.*@dx.op.storeOutput.f32"
  ret void
}

declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float)

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"vs", i32 6, i32 0}
!2 = !{void ()* @main, !"main", !{null, !{!3}, null}, null, null}
!3 = !{i32 0, !"SV_Position", i8 9, i8 3, !{i32 0}, i8 2, i32 1, i8 4, i32 0, i8 0, null}
