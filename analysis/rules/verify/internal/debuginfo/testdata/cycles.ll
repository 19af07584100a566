; rules: verify/debug-info
; llvm: it never finishes these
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

define void @f1() !dbg !20 {
  fence acquire, !dbg !21 ; want error verify/debug-info `lead back`
  fence release, !dbg !21
  ret void
}
!20 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!21 = distinct !DILocation(scope: !20, inlinedAt: !21)

define void @f2() !dbg !22 {
  fence acquire, !dbg !DILocation(scope: !23)
  ret void
}
!22 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!23 = distinct !DILexicalBlock(scope: !23) ; want error verify/debug-info `leads back to this block`
