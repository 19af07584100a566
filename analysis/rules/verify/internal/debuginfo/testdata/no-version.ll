; rules: verify/debug-info
; LLVM strips this unread, apart from what other metadata names.
!0 = !DILocation(scope: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
define void @f() !dbg !1 {
  ret void, !dbg !0
}

!kept = !{!2}
!2 = !DILabel(scope: !1, name: "l", file: !1, line: 1) ; want error verify/debug-info "LLVM refuses the module"

define void @g(ptr %p) {
  ret void, !note !3
}
!3 = !{!4} ; want error verify/debug-info "a DILocation cannot stand here"
!4 = !DILocation(scope: !5)
!5 = distinct !DISubprogram(spFlags: DISPFlagDefinition) ; want error verify/debug-info "needs its compile unit"
