; rules: verify/attachment

!0 = !{i32 0, i32 4}
!1 = !{i32 1}
!2 = !{i32 1, i32 1}
!3 = !{float -1.0}

define void @fine(ptr %p) {
  %a = load <2 x i32>, ptr %p, !range !0
  ret void
}

define void @f1(ptr %p) {
  %r = load i64, ptr %p, !range !0 ; want error verify/attachment "this !range must have bounds of the result's"
  ret void
}

define void @f2(ptr %p) {
  %r = load i32, ptr %p, !range !1 ; want error verify/attachment "this !range must list pairs of bounds"
  ret void
}

define void @f3(ptr %p) {
  %r = load i32, ptr %p, !range !2 ; want error verify/attachment "this !range has two equal bounds"
  ret void
}

define void @f4(ptr %p) {
  %r = add i32 1, 2, !range !0 ; want error verify/attachment "!range is for a load or a call, not for add"
  ret void
}

define void @f5(ptr %p) {
  %r = load i64, ptr %p, !nonnull !{} ; want error verify/attachment "!nonnull is for a load of a pointer, not"
  ret void
}

define void @f6(ptr %p) {
  %r = add i32 1, 2, !fpmath !{float 1.0} ; want error verify/attachment "!fpmath needs a floating-point result, but this"
  ret void
}

define void @f7(ptr %p) {
  %r = fadd float 1.0, 2.0, !fpmath !3 ; want error verify/attachment "!fpmath must hold one positive, finite float"
  ret void
}
