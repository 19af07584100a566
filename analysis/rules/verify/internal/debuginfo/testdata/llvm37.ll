; rules: verify/debug-info
; llvm: only LLVM 3.7 reads this
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4}
!0 = !DICompileUnit(language: DW_LANG_C, file: !1, subprograms: !{!2}, retainedTypes: !{!3}, globals: !{!5, !6})
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !DISubprogram(name: "f", line: 1, scope: !"_ZTS1S", isDefinition: true)
!3 = !DICompositeType(tag: DW_TAG_structure_type, identifier: "_ZTS1S")
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DIGlobalVariable(name: "g", type: !"_ZTS1S")
!6 = !DIGlobalVariable(name: "h", type: !1) ; want warning verify/debug-info "'type' must be a type"
