; rules: dxil/stage-state, dxil/op-operand, dxil/wavesize
; The validator holds a declared payload size only against the size of a pointer.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%Small = type { [4 x i32] }
%Huge = type { [4097 x i32] }

define void @hull() {
  ret void
}

define void @constants() {
  ret void
}

define void @wave() {
  ret void
}

define void @fits() {
  %p = alloca %Small
  call void @dx.op.dispatchMesh.Small(i32 173, i32 1, i32 1, i32 1, %Small* %p)
  ret void
}

define void @short() {
  %p = alloca %Small
  call void @dx.op.dispatchMesh.Small(i32 173, i32 1, i32 1, i32 1, %Small* %p) ; want warning dxil/op-operand "16 bytes.*declares 8"
  ret void
}

define void @none() {
  %p = alloca %Small
  call void @dx.op.dispatchMesh.Small(i32 173, i32 1, i32 1, i32 1, %Small* %p) ; want error dxil/op-operand "16 bytes.*declares 0"
  ret void
}

define void @huge() {
  %p = alloca %Huge
  call void @dx.op.dispatchMesh.Huge(i32 173, i32 1, i32 1, i32 1, %Huge* %p) ; want error dxil/op-operand "16388 bytes"
  ret void
}

declare void @dx.op.dispatchMesh.Small(i32, i32, i32, i32, %Small*)
declare void @dx.op.dispatchMesh.Huge(i32, i32, i32, i32, %Huge*)

!dx.version = !{!0}
!dx.valver = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2, !3, !4, !5, !6, !7, !8}

!0 = !{i32 1, i32 8}
!1 = !{!"lib", i32 6, i32 8}
!2 = !{null, !"", null, null, null}
!3 = !{void ()* @hull, !"hull", !{null, null, !{!10, !11}}, null, !{i32 8, i32 3, i32 3, !{void ()* @constants, i32 3, i32 0, i32 2, i32 1, i32 3, float 6.400000e+01}}} ; want error dxil/stage-state "output control point count is 0"
!4 = !{void ()* @wave, !"wave", null, null, !{i32 8, i32 5, i32 4, !9, i32 23, !{i32 32, i32 0, i32 32}}} ; want error dxil/wavesize "prefers 32, but is no range"
!5 = !{void ()* @fits, !"fits", null, null, !{i32 8, i32 14, i32 10, !{!9, i32 16}}}
!6 = !{void ()* @short, !"short", null, null, !{i32 8, i32 14, i32 10, !{!9, i32 8}}}
!7 = !{void ()* @none, !"none", null, null, !{i32 8, i32 14, i32 10, !{!9, i32 0}}}
!8 = !{void ()* @huge, !"huge", null, null, !{i32 8, i32 14, i32 10, !{!9, i32 16384}}}
!9 = !{i32 1, i32 1, i32 1}
!10 = !{i32 0, !"SV_TessFactor", i8 9, i8 25, !{i32 0, i32 1, i32 2}, i8 0, i32 3, i8 1, i32 0, i8 3, null}
!11 = !{i32 1, !"SV_InsideTessFactor", i8 9, i8 26, !{i32 0}, i8 0, i32 1, i8 1, i32 3, i8 0, null}
