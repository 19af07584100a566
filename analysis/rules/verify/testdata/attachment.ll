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
  %r = load i64, ptr %p, !range !0 ; want verify/attachment
  ret void
}

define void @f2(ptr %p) {
  %r = load i32, ptr %p, !range !1 ; want verify/attachment
  ret void
}

define void @f3(ptr %p) {
  %r = load i32, ptr %p, !range !2 ; want verify/attachment
  ret void
}

define void @f4(ptr %p) {
  %r = add i32 1, 2, !range !0 ; want verify/attachment
  ret void
}

define void @f5(ptr %p) {
  %r = load i64, ptr %p, !nonnull !{} ; want verify/attachment
  ret void
}

define void @f6(ptr %p) {
  %r = add i32 1, 2, !fpmath !{float 1.0} ; want verify/attachment
  ret void
}

define void @f7(ptr %p) {
  %r = fadd float 1.0, 2.0, !fpmath !3 ; want verify/attachment
  ret void
}
