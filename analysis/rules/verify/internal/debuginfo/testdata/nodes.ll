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
; LLVM strips !llvm.gcov with the debug info, so it stands in here for whatever would use a node.

; Nothing uses this one.
!20 = !DILocation(scope: !1)

; What !elements holds is not checked, and a null type is void.
!21 = !DICompositeType(tag: DW_TAG_structure_type, elements: !{!1}, baseType: null)
!llvm.gcov = !{!21}

!kept = !{!22}
!22 = !DINamespace(scope: !2) ; want error verify/debug-info `'scope' must be a scope, but !2 is a tuple; LLVM refuses`

!23 = !DILocation(scope: !1) ; want warning verify/debug-info `'scope' must be a subprogram or a lexical block, but !1 is a DIFile; LLVM drops`
!llvm.gcov = !{!23}

!24 = !DILocation(scope: !5, inlinedAt: !5) ; want warning verify/debug-info `'inlinedAt' must be a DILocation`
!llvm.gcov = !{!24}

!25 = !DILocation(scope: !6) ; want warning verify/debug-info `"declared" is a declaration`
!llvm.gcov = !{!25}

!26 = distinct !DILexicalBlock(scope: !5, column: 2) ; want warning verify/debug-info `needs a 'line'`
!llvm.gcov = !{!26}

!27 = !DILexicalBlockFile(scope: !6, discriminator: 0) ; want warning verify/debug-info `is a declaration`
!llvm.gcov = !{!27}

!28 = !{!DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1)} ; want warning verify/debug-info `'baseType' must be a type`
!llvm.gcov = !{!28}

!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !"_ZTS1S") ; want warning verify/debug-info `'baseType' must be a type, but it is a string`
!llvm.gcov = !{!29}

!30 = !DIDerivedType(tag: DW_TAG_structure_type, baseType: !3) ; want warning verify/debug-info `cannot have the tag DW_TAG_structure_type`
!llvm.gcov = !{!30}

!31 = !DIDerivedType(tag: DW_TAG_entry_point, baseType: !3) ; want warning verify/debug-info `cannot have the tag DW_TAG_entry_point`
!llvm.gcov = !{!31}

!32 = !DIDerivedType(tag: DW_TAG_variable, baseType: !3) ; want warning verify/debug-info `needs DIFlagStaticMember`
!llvm.gcov = !{!32}

!33 = !DIDerivedType(tag: DW_TAG_typedef, baseType: !3, dwarfAddressSpace: 0) ; want warning verify/debug-info `only a pointer or a reference`
!llvm.gcov = !{!33}

!34 = !DIDerivedType(tag: DW_TAG_set_type, baseType: !4) ; want warning verify/debug-info `the base of a set`
!llvm.gcov = !{!34}

!35 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !3, extraData: !1) ; want warning verify/debug-info `the class's type`
!llvm.gcov = !{!35}

!36 = !DIDerivedType(tag: DW_TAG_member, baseType: !3, extraData: !3) ; want warning verify/debug-info `'extraData' of a member.*LLVM 22 to 23`
!llvm.gcov = !{!36}

!37 = !DIDerivedType(tag: DW_TAG_template_alias, baseType: !3, extraData: !3) ; want warning verify/debug-info `a list of parameters`
!llvm.gcov = !{!37}

!38 = !DIDerivedType(tag: DW_TAG_member, baseType: !3, size: !1) ; want warning verify/debug-info `'size' must be a number, a variable`
!llvm.gcov = !{!38}

!39 = !DIBasicType(tag: DW_TAG_member) ; want warning verify/debug-info `cannot have the tag`
!llvm.gcov = !{!39}

!40 = !DIStringType(tag: DW_TAG_base_type) ; want warning verify/debug-info `cannot have the tag`
!llvm.gcov = !{!40}

!41 = !DIFixedPointType(encoding: DW_ATE_signed) ; want warning verify/debug-info `needs the encoding`
!llvm.gcov = !{!41}

!42 = !DIFixedPointType(encoding: DW_ATE_signed_fixed, kind: Rational, factor: 1) ; want warning verify/debug-info `no factor`
!llvm.gcov = !{!42}

!43 = !DIFixedPointType(encoding: DW_ATE_signed_fixed, kind: Binary, numerator: 1) ; want warning verify/debug-info `only a rational`
!llvm.gcov = !{!43}

!44 = !DICompositeType(tag: DW_TAG_array_type) ; want warning verify/debug-info `an array needs`
!llvm.gcov = !{!44}

!45 = !DICompositeType(tag: DW_TAG_union_type, elements: !3) ; want warning verify/debug-info `'elements' must be a list`
!llvm.gcov = !{!45}

!46 = !DICompositeType(tag: DW_TAG_union_type, elements: !{null}) ; want warning verify/debug-info `it has null`
!llvm.gcov = !{!46}

!47 = !DICompositeType(tag: DW_TAG_class_type, templateParams: !{!3}) ; want warning verify/debug-info `must list template parameters, but it has !3, a DIBasicType`
!llvm.gcov = !{!47}

!48 = !DICompositeType(tag: DW_TAG_class_type, flags: DIFlagTypePassByValue | DIFlagTypePassByReference) ; want warning verify/debug-info `exclude each other`
!llvm.gcov = !{!48}

!49 = !DICompositeType(tag: DW_TAG_class_type, flags: 16) ; want warning verify/debug-info `bit 4`
!llvm.gcov = !{!49}

!50 = !DICompositeType(tag: DW_TAG_class_type, rank: 0) ; want warning verify/debug-info `only a DW_TAG_array_type has 'rank'`
!llvm.gcov = !{!50}

!51 = !DICompositeType(tag: DW_TAG_class_type, discriminator: !DIDerivedType(tag: DW_TAG_member, baseType: !3)) ; want warning verify/debug-info `only a DW_TAG_variant_part`
!llvm.gcov = !{!51}

!52 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, flags: DIFlagVector, elements: !{}) ; want warning verify/debug-info `exactly one DISubrange`
!llvm.gcov = !{!52}

!53 = !DISubroutineType(types: !{!3, !1}) ; want warning verify/debug-info `must list types and null, but it has !1`
!llvm.gcov = !{!53}

!54 = !DISubrange(count: 1, upperBound: 0) ; want warning verify/debug-info `but not both`
!llvm.gcov = !{!54}

!55 = !DISubrange(count: i64 -2) ; want warning verify/debug-info `less than -1`
!llvm.gcov = !{!55}

!56 = !DISubrange(count: 1, stride: !3) ; want warning verify/debug-info `'stride' must be a number`
!llvm.gcov = !{!56}

!57 = !DIGenericSubrange(count: 1, lowerBound: 0) ; want warning verify/debug-info `needs 'stride'`
!llvm.gcov = !{!57}

!58 = !DITemplateValueParameter(tag: DW_TAG_member, value: i32 0) ; want warning verify/debug-info `cannot have the tag`
!llvm.gcov = !{!58}

!59 = !DIFile(filename: "b", directory: "", checksumkind: CSK_SHA1, checksum: "00") ; want warning verify/debug-info `CSK_SHA1 must be 40`
!llvm.gcov = !{!59}

!60 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition) ; want warning verify/debug-info `needs its compile unit`
!llvm.gcov = !{!60}

!61 = !DISubprogram(type: !4, spFlags: 0, unit: !0) ; want warning verify/debug-info `cannot have a 'unit'`
!llvm.gcov = !{!61}

!62 = !DISubprogram(type: !4, spFlags: 0, declaration: !6) ; want warning verify/debug-info `cannot have a 'declaration'`
!llvm.gcov = !{!62}

!63 = !DISubprogram(type: !4, spFlags: 0, flags: DIFlagAllCallsDescribed) ; want warning verify/debug-info `cannot have DIFlagAllCallsDescribed`
!llvm.gcov = !{!63}

!64 = !DISubprogram(type: !3, spFlags: 0) ; want warning verify/debug-info `'type' must be a DISubroutineType`
!llvm.gcov = !{!64}

!65 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, line: 3) ; want warning verify/debug-info `needs a 'file'`
!llvm.gcov = !{!65}

!66 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, declaration: !5) ; want warning verify/debug-info `!5 is a definition`
!llvm.gcov = !{!66}

!67 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!1}) ; want warning verify/debug-info `must list local variables`
!llvm.gcov = !{!67}

!68 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!8}) ; want warning verify/debug-info `!8, a node of "other"`
!llvm.gcov = !{!68}

!69 = distinct !DISubprogram(type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!70}) ; want warning verify/debug-info `whose scope is a DIFile`
!70 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !1)
!llvm.gcov = !{!69}

!71 = !DILocalVariable(scope: !5, type: !4) ; want warning verify/debug-info `cannot have a function's type`
!llvm.gcov = !{!71}

!72 = !DILabel(scope: !1, name: "l", file: !1, line: 1) ; want warning verify/debug-info `'scope' must be a subprogram`
!llvm.gcov = !{!72}

!73 = distinct !DIGlobalVariable(name: "g") ; want warning verify/debug-info `needs a 'type'`
!llvm.gcov = !{!73}

!74 = !DIGlobalVariableExpression(var: !75, expr: !DIExpression(DW_OP_LLVM_fragment, 16, 32)) ; want warning verify/debug-info `outside the 32 bits of "g"`
!75 = distinct !DIGlobalVariable(name: "g", type: !3)
!llvm.gcov = !{!74}

!76 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !1, entity: !2) ; want warning verify/debug-info `'entity' must be`
!llvm.gcov = !{!76}

!77 = !DIModule(scope: null, name: "") ; want warning verify/debug-info `cannot be empty`
!llvm.gcov = !{!77}

!78 = !DIMacro(type: DW_MACINFO_start_file, name: "M") ; want warning verify/debug-info `DW_MACINFO_define or`
!llvm.gcov = !{!78}

!79 = !DIMacroFile(file: !1, nodes: !{!1}) ; want warning verify/debug-info `must list macros`
!llvm.gcov = !{!79}

!80 = !GenericDINode(tag: 0) ; want warning verify/debug-info `cannot be 0`
!llvm.gcov = !{!80}

!81 = !DIExpression(DW_OP_lit1) ; want warning verify/debug-info `DW_OP_lit1 is no operation`
!llvm.gcov = !{!81}

!82 = !DIExpression(DW_OP_plus_uconst) ; want warning verify/debug-info `lacks an operand`
!llvm.gcov = !{!82}

!83 = !DIExpression(DW_OP_LLVM_fragment, 0, 8, DW_OP_deref) ; want warning verify/debug-info `must come last`
!llvm.gcov = !{!83}

!84 = !DIExpression(DW_OP_stack_value, DW_OP_deref) ; want warning verify/debug-info `only a fragment`
!llvm.gcov = !{!84}

!85 = !DIExpression(DW_OP_swap) ; want warning verify/debug-info `needs two values`
!llvm.gcov = !{!85}

!86 = !DIExpression(DW_OP_deref, DW_OP_LLVM_entry_value, 1) ; want warning verify/debug-info `must come first`
!llvm.gcov = !{!86}

!87 = distinct !DICompileUnit(language: DW_LANG_C, file: !1) ; want warning verify/debug-info `does not list it`
!llvm.gcov = !{!87}

!llvm.dbg.cu = !{!88}
!88 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, enums: !{!3}) ; want warning verify/debug-info `must list enumerations`

!llvm.dbg.cu = !{!89}
!89 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, retainedTypes: !{!5}) ; want warning verify/debug-info `!5, a definition`

!llvm.dbg.cu = !{!90}
!90 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, globals: !{null}) ; want warning verify/debug-info `but it has null`

!llvm.dbg.cu = !{!91}
!91 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "", directory: "")) ; want warning verify/debug-info `needs a name`

!llvm.dbg.cu = !{!1} ; want warning verify/debug-info `must be a DICompileUnit`

!llvm.dbg.sp = !{!5} ; want warning verify/debug-info `are reserved`
