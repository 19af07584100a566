; rules: dxil/loop-hint
; fix: none
; A hint's operands must fit. The back end follows a chain of loop nodes, and strips one that does not list itself.
target triple = "dxil-pc-shadermodel6.3-library"

define void @loops(i1 %c) {
entry:
  br label %no_count

no_count:
  br i1 %c, label %no_count, label %surplus, !llvm.loop !0 ; want error dxil/loop-hint "the loop's hint.*llvm.loop.unroll.count"

surplus:
  br i1 %c, label %surplus, label %chained, !llvm.loop !1 ; want error dxil/loop-hint "the loop's hint.*llvm.loop.unroll.full"

chained:
  br i1 %c, label %chained, label %stripped, !llvm.loop !2 ; want error dxil/loop-hint "the loop's hint.*llvm.loop.unroll.count"

stripped:
  br i1 %c, label %stripped, label %circular, !llvm.loop !3

circular:
  br i1 %c, label %circular, label %exit, !llvm.loop !4

exit:
  ret void
}

!0 = distinct !{!0, !5}
!1 = distinct !{!1, !6}
!2 = distinct !{!2, !0}
!3 = !{!5, !6}
!4 = distinct !{!4, !4}
!5 = !{!"llvm.loop.unroll.count"}
!6 = !{!"llvm.loop.unroll.full", i32 1}
