; rules: dxil/metadata-shape
; A chain of nodes may be a cycle.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
entry:
  %p = alloca i32, align 4
  store i32 0, i32* %p, align 4, !tbaa !3
  store i32 1, i32* %p, align 4, !tbaa !6
  br label %loop, !dx.controlflow.hints !7

loop:
  br i1 true, label %again, label %loop, !llvm.loop !8

again:
  br i1 true, label %exit, label %again, !llvm.loop !9

exit:
  ret void
}

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"ps", i32 6, i32 0}
!2 = !{void ()* @main, !"main", null, null, null}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 2} ; want error dxil/metadata-shape "the validator.*!tbaa"
!5 = !{!"root"}
!6 = !{!"cycle", !6}
!7 = distinct !{!7, !"dx.controlflow.hints", i32 1, i32 2} ; want error dxil/metadata-shape "the validator.*!dx.controlflow.hints"
!8 = distinct !{!8, !{!"llvm.loop.unroll.count", i32 4}}
!9 = distinct !{!9, !{!"llvm.loop.vectorize.enable", i1 true}} ; want error dxil/metadata-shape "the validator.*!llvm.loop"
