; rules: verify/attachment verify/named-metadata verify/debug-info-version
; llegal: llvm 22
declare void @callee()

define float @folded(ptr %p, float %x) !kcfi_type !{i32 add (i32 1, i32 2)} {
  %ranged = load i32, ptr %p, !range !{i32 add (i32 1, i32 2), i32 trunc (i64 9 to i32)}
  %null = load i64, ptr %p, !range !{i64 ptrtoint (ptr null to i64), i64 4}
  %aligned = load ptr, ptr %p, !align !{i64 add (i64 4, i64 4)}, !dereferenceable !{i64 sub (i64 9, i64 1)}
  %chosen = select i1 true, i8 0, i8 1, !prof !{!"branch_weights", i32 xor (i32 1, i32 2), i32 1}
  %table = load ptr, ptr %p, !prof !{!"VP", i32 add (i32 1, i32 1), i64 1, i64 2, i64 1}
  store i32 0, ptr %p, !tbaa !{!3, !1, i64 add (i64 2, i64 2)}
  store i32 0, ptr %p, !tbaa !{!4, !1, i64 4}
  store i32 0, ptr %p, !tbaa !{!{!"outer", !{!"padded", !1, i64 add (i64 2, i64 2)}, i64 0}, !1, i64 4}
  %y = fadd float %x, %x, !fpmath !{float bitcast (i32 1065353216 to float)}
  ret float %y
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 sub (i64 1, i64 1)}
!2 = !{!"float", !0, i64 0}
!3 = !{!"pair", !2, i64 0, !1, i64 4}
!4 = !{!"triple", !2, i64 0, !1, i64 add (i64 2, i64 2), !2, i64 8}

!llvm.module.flags = !{!10, !11, !12, !13, !14}
!10 = !{i32 add (i32 3, i32 4), !"largest", i32 1}
!11 = !{i32 1, !"wchar_size", i32 add (i32 2, i32 2)}
!12 = !{i32 3, !"needs", !{!"wchar_size", i32 4}}
!13 = !{i32 2, !"Debug Info Version", i32 add (i32 1, i32 2)}
!14 = !{i32 5, !"CG Profile", !{!{ptr getelementptr (i8, ptr @callee, i32 0), null, i64 add (i64 1, i64 1)}}}
!llvm.dbg.cu = !{!20}
!20 = distinct !DICompileUnit(language: DW_LANG_C99, file: !DIFile(filename: "a.c", directory: "/"))

define void @address(ptr %p) {
  %x = load i64, ptr %p, !range !{i64 ptrtoint (ptr @callee to i64), i64 4} ; want error verify/attachment "bounds"
  ret void
}

define void @other_type(ptr %p) {
  %x = load i64, ptr %p, !range !{i32 add (i32 1, i32 2), i32 4} ; want error verify/attachment "bounds"
  ret void
}
