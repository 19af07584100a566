; rules: verify/debug-info
; fix: unsafe
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !DISubroutineType(types: !{null, !3})
!5 = distinct !DISubprogram(name: "other", type: !4, spFlags: DISPFlagDefinition, unit: !0)
!6 = !DISubprogram(name: "declared", type: !4, spFlags: 0)
!7 = !DILocation(line: 1, scope: !5)
!8 = !DILocalVariable(name: "theirs", scope: !5, type: !3)
!9 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0)
define void @other() !dbg !5 {
  ret void
}

define void @caller() !dbg !9 {
  call void @other() ; want warning verify/debug-info "needs a !dbg location"
  ret void
}
