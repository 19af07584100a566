; rules: verify/debug-info
; llegal: llvm 23
; llvm: no llvm-as of release 23 is packaged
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

!20 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!21})
!21 = !DIDerivedType(tag: DW_TAG_typedef, scope: !20, baseType: !3)
!llvm.gcov = !{!20}

!22 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!23, !24}) ; want warning verify/debug-info `one variable for each argument`
!23 = !DILocalVariable(name: "b", arg: 1, scope: !22)
!24 = !DILocalVariable(name: "c", arg: 1, scope: !22)
!llvm.gcov = !{!22}

!llvm.dbg.cu = !{!25}
!25 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, imports: !{!26}) ; want warning verify/debug-info `belongs in 'retainedNodes'`
!26 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !5)

!27 = !DIBasicType(file: !2) ; want warning verify/debug-info `'file' must be a DIFile`
!llvm.gcov = !{!27}
