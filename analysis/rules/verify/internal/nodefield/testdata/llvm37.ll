; rules: syntax/metadata-field
; llvm: only LLVM 3.7 reads this
!0 = !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: 1, subprograms: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !DISubprogram(name: "f", isDefinition: true, function: void ()* null, variables: !{!3})
!3 = !DILocalVariable(tag: DW_TAG_auto_variable, scope: !2, flags: DIFlagBlockByrefStruct)
