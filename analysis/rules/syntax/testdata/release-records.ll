; rules: syntax/release
; fix: clean
; llegal: llvm 18,22

define void @f(i32 %n) #0 !dbg !3 {
  #dbg_value(i32 %n, !4, !DIExpression(), !5) ; want warning syntax/release "LLVM 18 cannot read '#dbg_value'"
  #dbg_label(!6, !5) ; want warning syntax/release "#dbg_label"
  ret void
}

attributes #0 = { memory(read, errnomem: write, target_mem0: readwrite) } ; want warning syntax/release "errnomem: in memory"

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", type: !DISubroutineType(types: null), unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocalVariable(name: "n", scope: !3)
!5 = !DILocation(line: 1, scope: !3)
!6 = !DILabel(name: "l", scope: !3, file: !1, line: 1)
