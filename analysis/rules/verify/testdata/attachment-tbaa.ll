; rules: verify/attachment
!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"pair", !2, i64 0, !2, i64 4}
!4 = !{!"int", !1, i64 0}
!5 = !{!0, i64 4, !"sized int"}
!6 = !{!0, i64 8, !"sized pair", !5, i64 0, i64 4, !5, i64 4, i64 4}
define void @fine(ptr %p) {
  %field = load i32, ptr %p, !tbaa !{!3, !2, i64 4}
  %parent = load i32, ptr %p, !tbaa !{!3, !1, i64 4, i64 1}
  %alike = load i32, ptr %p, !tbaa !{!3, !4, i64 0}
  %upgraded = load i32, ptr %p, !tbaa !2
  %constant = load i32, ptr %p, !tbaa !{!"old", !0, i64 1}
  %sized = load i32, ptr %p, !tbaa !{!6, !5, i64 4, i64 4}
  %unread = load i32, ptr %p, !tbaa !{!{i32 1, i32 2}, !2, i64 0}
  ret void
}

define void @f1(ptr %p, i1 %c) {
  fence acquire, !tbaa !2 ; want error verify/attachment `not for fence`
  ret void
}

define void @f2(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !3 ; want error verify/attachment `must be an access tag`
  %y = load i32, ptr %p, !tbaa !3
  ret void
}

define void @f3(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !0 ; want error verify/attachment `must be an access tag`
  ret void
}

define void @f4(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !{!2, !2, i64 0, i64 0, i64 0} ; want error verify/attachment `of 3 or 4 operands`
  ret void
}

define void @f5(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !{!2, null, i64 0} ; want error verify/attachment `accessed type second`
  ret void
}

define void @f6(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !{!2, !2, !"0"} ; want error verify/attachment `must have integers`
  ret void
}

define void @f7(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !{!2, !2, i64 0, i64 2} ; want error verify/attachment `with 0 or 1`
  ret void
}

define void @f8(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !{!3, !3, i64 0} ; want error verify/attachment `must access a scalar type`
  ret void
}

define void @f9(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !{!20, !20, i64 0} ; want error verify/attachment `must access a scalar type`
  ret void
}
!20 = !{!"loop", !20}

define void @f10(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !{!3, !2, i64 6} ; want error verify/attachment `lies 2 past the start`
  ret void
}

define void @f11(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !{!3, !2, i32 4} ; want error verify/attachment `has an i32 offset`
  ret void
}

define void @f12(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !{!1, !2, i64 0} ; want error verify/attachment `does not have at that offset`
  ret void
}

define void @f13(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !{!21, !2, i64 0} ; want error verify/attachment `has no field`
  ret void
}
!21 = !{!"late", !2, i64 4, !2, i64 8}

define void @f14(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !{!22, !2, i64 4} ; want error verify/attachment `offsets decrease`
  ret void
}
!22 = !{!"back", !2, i64 4, !2, i64 0}

define void @f15(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !{!23, !2, i64 0} ; want error verify/attachment `contains itself`
  ret void
}
!23 = !{!"inside", !23, i64 0, !2, i64 4}

define void @f16(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !{!24, !2, i64 0} ; want error verify/attachment `a type and an offset for each field`
  ret void
}
!24 = !{!"odd", !2, i64 0, !2}

define void @f17(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !{!6, !5, i64 4} ; want error verify/attachment `of 4 or 5 operands`
  ret void
}
