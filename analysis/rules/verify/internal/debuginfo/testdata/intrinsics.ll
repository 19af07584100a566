; rules: verify/debug-info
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
declare void @llvm.dbg.value(metadata, metadata, metadata)

define void @f1() !dbg !20 {
  call void @llvm.dbg.value(metadata i32 0, metadata !21, metadata !DIExpression()), !dbg !22
  ret void
}
!20 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!22 = !DILocation(line: 2, scope: !20)
!21 = !DILocalVariable(name: "v", arg: 1, scope: !20, type: !3)

define void @f2() !dbg !23 {
  call void @llvm.dbg.value(metadata i32 0, metadata !24, metadata !DIExpression()) ; want warning verify/debug-info `needs a !dbg location`
  ret void
}
!23 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!24 = !DILocalVariable(name: "v", arg: 1, scope: !23, type: !3)

define void @f3() !dbg !25 {
  call void @llvm.dbg.value(metadata i32 0, metadata !8, metadata !DIExpression()), !dbg !26 ; want warning verify/debug-info `"theirs" belongs to`
  ret void
}
!25 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!26 = !DILocation(line: 2, scope: !25)

define void @f4() !dbg !27 {
  call void @llvm.dbg.value(metadata i32 0, metadata !28, metadata !3), !dbg !29 ; want warning verify/debug-info `the expression of @llvm.dbg.value`
  ret void
}
!27 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!29 = !DILocation(line: 2, scope: !27)
!28 = !DILocalVariable(name: "v", arg: 1, scope: !27, type: !3)
