; rules: spirv/loop-hint, spirv/private-function
; fix: clean
; The hint on a loop of two blocks passes, and so does one that the translator ignores.
target triple = "spir64-unknown-unknown"

define private spir_func void @count(ptr addrspace(1) %out, i1 %more) { ; want error spirv/private-function "@count"
entry:
  br label %one
one:
  store i32 1, ptr addrspace(1) %out
  br i1 %more, label %one, label %ignored, !llvm.loop !0 ; want error spirv/loop-hint "%one.*unroll.disable"
ignored:
  br i1 %more, label %ignored, label %head, !llvm.loop !2
head:
  br label %latch
latch:
  br i1 %more, label %head, label %done, !llvm.loop !4
done:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.mustprogress"}
!4 = distinct !{!4, !1}
