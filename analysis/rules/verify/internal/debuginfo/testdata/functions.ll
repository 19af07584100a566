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
define void @other() !dbg !5 {
  ret void, !dbg !7
}
define weak void @replaceable() !dbg !9 {
  ret void
}
!9 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0)
declare !dbg !6 void @declared()
declare void @llvm.dbg.value(metadata, metadata, metadata)

; An inlined location and variable, calls that cannot be inlined, and a variable that is written twice.
define void @f1() !dbg !20 {
  fence acquire, !dbg !21
  call void @other(), !dbg !22
  call void @replaceable()
  call void @declared()
    #dbg_value(i32 0, !8, !DIExpression(), !21)
    #dbg_value(!{}, !23, !DIExpression(DW_OP_LLVM_fragment, 16, 16), !22)
    #dbg_value(!DIArgList(i32 0), !24, !DIExpression(), !22)
  ret void
}
!20 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!22 = !DILocation(line: 2, scope: !20)
!23 = !DILocalVariable(name: "v", arg: 1, scope: !20, type: !3)
!21 = !DILocation(scope: !5, inlinedAt: !22)
!24 = !DILocalVariable(name: "v", arg: 1, scope: !20, type: !3, line: 0)

define void @f2() {
  call void @other()
  ret void, !dbg !7
}

define void @f3() !dbg !25 {
  fence acquire, !dbg !7 ; want warning verify/debug-info `in the subprogram "other", but that of @f3 is "own"`
  fence release, !dbg !7
  ret void
}
!25 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")

define void @f4() !dbg !26 {
  fence acquire, !dbg !DILocation(scope: !26, inlinedAt: !7) ; want warning verify/debug-info `in the subprogram "other"`
  ret void
}
!26 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")

define void @f5() !dbg !27 {
  fence acquire, !llvm.loop !28 ; want warning verify/debug-info `in the subprogram "other"`
  ret void
}
!27 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!28 = distinct !{!28, !7}

define void @f6() !dbg !29 {
  fence acquire, !dbg !3 ; want warning verify/debug-info `must be a DILocation, but !3 is a DIBasicType`
  ret void
}
!29 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")

define void @f7() !dbg !30 {
  fence acquire, !dbg !DILocation(scope: !30, atomGroup: 1) ; want warning verify/debug-info `keyInstructions`
  ret void
}
!30 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")

define void @f8() !dbg !31 {
  call void @other() ; want warning verify/debug-info `needs a !dbg location, because both @f8 and @other`
  ret void
}
!31 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")

define void @f9() !dbg !32 {
    #dbg_value(i32 0, !8, !DIExpression(), !33) ; want warning verify/debug-info `"theirs" belongs to the subprogram "other"`
  ret void
}
!32 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!33 = !DILocation(line: 2, scope: !32)

define void @f10() !dbg !34 {
    #dbg_value(i32 0, !3, !DIExpression(), !35) ; want warning verify/debug-info `the variable of #dbg_value must be a DILocalVariable`
  ret void
}
!34 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!35 = !DILocation(line: 2, scope: !34)

define void @f11() !dbg !36 {
    #dbg_value(i32 0, !37, !3, !38) ; want warning verify/debug-info `the expression of`
  ret void
}
!36 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!38 = !DILocation(line: 2, scope: !36)
!37 = !DILocalVariable(name: "v", arg: 1, scope: !36, type: !3)

define void @f12() !dbg !39 {
    #dbg_value(i32 0, !40, !DIExpression(), !3) ; want warning verify/debug-info `the location of`
  ret void
}
!39 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!40 = !DILocalVariable(name: "v", arg: 1, scope: !39, type: !3)

define void @f13() !dbg !41 {
    #dbg_value(!"text", !42, !DIExpression(), !43) ; want warning verify/debug-info `must be a value with its type`
  ret void
}
!41 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!43 = !DILocation(line: 2, scope: !41)
!42 = !DILocalVariable(name: "v", arg: 1, scope: !41, type: !3)

define void @f14() !dbg !44 {
    #dbg_declare(float 1.0, !45, !DIExpression(), !46) ; want warning verify/debug-info `takes the variable's address`
  ret void
}
!44 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!46 = !DILocation(line: 2, scope: !44)
!45 = !DILocalVariable(name: "v", arg: 1, scope: !44, type: !3)

define void @f15() !dbg !47 {
    #dbg_label(!3, !48) ; want warning verify/debug-info `the label of`
  ret void
}
!47 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!48 = !DILocation(line: 2, scope: !47)

define void @f16() !dbg !49 {
    #dbg_value(i32 0, !50, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !51) ; want warning verify/debug-info `is all 32 bits of "v"`
  ret void
}
!49 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!51 = !DILocation(line: 2, scope: !49)
!50 = !DILocalVariable(name: "v", arg: 1, scope: !49, type: !3)

define void @f17() !dbg !52 {
    #dbg_value(i32 0, !53, !DIExpression(DW_OP_swap), !54) ; want warning verify/debug-info `needs two values`
  ret void
}
!52 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!54 = !DILocation(line: 2, scope: !52)
!53 = !DILocalVariable(name: "v", arg: 1, scope: !52, type: !3)

define void @f18(i32 %x) !dbg !55 {
    #dbg_value(i32 %x, !56, !DIExpression(DW_OP_LLVM_entry_value, 1), !57) ; want warning verify/debug-info `only for a swiftasync`
  ret void
}
!55 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!57 = !DILocation(line: 2, scope: !55)
!56 = !DILocalVariable(name: "v", arg: 1, scope: !55, type: !3)

define void @f19(ptr swiftasync %x) !dbg !58 {
    #dbg_value(ptr %x, !59, !DIExpression(DW_OP_LLVM_entry_value, 1), !60)
  ret void
}
!58 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!60 = !DILocation(line: 2, scope: !58)
!59 = !DILocalVariable(name: "v", arg: 1, scope: !58, type: !3)

define void @f20() !dbg !61 {
    #dbg_value(i32 0, !62, !DIExpression(), !63)
    #dbg_value(i32 0, !64, !DIExpression(), !63) ; want warning verify/debug-info `"w" and "v" are both argument 1`
  ret void
}
!61 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!63 = !DILocation(line: 2, scope: !61)
!62 = !DILocalVariable(name: "v", arg: 1, scope: !61, type: !3)
!64 = !DILocalVariable(name: "w", arg: 1, scope: !61)

define void @f21() !dbg !65 {
    #dbg_assign(i32 0, !66, !DIExpression(), !3, ptr null, !DIExpression(), !67) ; want warning verify/debug-info `must be a DIAssignID`
  ret void
}
!65 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!67 = !DILocation(line: 2, scope: !65)
!66 = !DILocalVariable(name: "v", arg: 1, scope: !65, type: !3)

define void @f22() !dbg !68 {
  fence acquire, !DIAssignID !69 ; want warning verify/debug-info `not for this fence`
  ret void
}
!68 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!69 = distinct !DIAssignID()

define void @f23() !dbg !70 {
    #dbg_assign(i32 0, !71, !DIExpression(), !72, ptr null, !DIExpression(), !73) ; want warning verify/debug-info `describes an instruction of @g`
  ret void
}
!70 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, name: "own")
!73 = !DILocation(line: 2, scope: !70)
!71 = !DILocalVariable(name: "v", arg: 1, scope: !70, type: !3)
define void @g23() {
  %v = alloca i32, !DIAssignID !72
  ret void
}
!72 = distinct !DIAssignID()

define void @f24() !dbg !3 { ; want warning verify/debug-info `must be a DISubprogram`
  ret void
}

define void @f25() !dbg !6 { ; want warning verify/debug-info `must be a distinct definition`
  ret void
}

define void @f26() !dbg !5 { ; want warning verify/debug-info `cannot have the subprogram of @other`
  ret void
}

define void @f27() !dbg !74 !dbg !74 { ; want warning verify/debug-info `more than one !dbg`
  ret void
}
!74 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0)

declare !dbg !5 void @f28() ; want warning verify/debug-info `is only declared`

@variable = global i32 0, !dbg !3 ; want warning verify/debug-info `must be a DIGlobalVariableExpression`
