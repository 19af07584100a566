; rules: verify/debug-info
; llegal: llvm 16
; llvm: later releases take these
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

!20 = !DICompositeType(tag: DW_TAG_array_type)
!llvm.gcov = !{!20}

!21 = !DISubrange(lowerBound: 1) ; want warning verify/debug-info `needs 'count' or 'upperBound'; LLVM 14 to 18`
!llvm.gcov = !{!21}

!22 = !DIExpression(DW_OP_eq) ; want warning verify/debug-info `DW_OP_eq is no operation`
!llvm.gcov = !{!22}

!23 = !DIDerivedType(tag: DW_TAG_variable, baseType: !3, flags: DIFlagStaticMember) ; want warning verify/debug-info `cannot have the tag`
!llvm.gcov = !{!23}
