; rules: verify/debug-info-version
; fix: unsafe
!llvm.dbg.cu = !{!0} ; want warning verify/debug-info-version "is missing"
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!llvm.module.flags = !{!2}
!2 = !{i32 1, !"wchar_size", i32 4}
