; rules: syntax/metadata-field
@uses_ptr = global ptr null
!0 = !{}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !DILocation(line: 4294967295, column: 65535, scope: !0, inlinedAt: null, isImplicitCode: true)
!3 = !DISubrange(count: -1, lowerBound: -9223372036854775808)
!4 = !DIEnumerator(name: "", value: 340282366920938463463374607431768211455, isUnsigned: true)
!5 = !DIBasicType(tag: 36, size: 18446744073709551615, align: u0x20, encoding: DW_ATE_UTF, flags: DIFlagPublic | 4)
!6 = !GenericDINode(tag: DW_TAG_entry_point, header: "h", operands: {!0, null})
!7 = !DIExpression(DW_OP_constu, 18446744073709551615, DW_OP_LLVM_convert, 8, DW_ATE_UTF, DW_OP_lit1)
!8 = !DISubprogram(name: "declared", isDefinition: false, virtuality: DW_VIRTUALITY_virtual, thisAdjustment: -8)
!9 = !DIDerivedType(baseType: null, tag: DW_TAG_member, extraData: i64 1, scope: !"id")

!20 = !DILocation(line: 1) ; want error syntax/metadata-field `DILocation needs the field 'scope'`

!21 = !DILocation(scope: null) ; want error syntax/metadata-field `'scope' of !DILocation cannot be null`

!22 = !DILocation(line: 1, scope: !0, line: 2) ; want error syntax/metadata-field `'line' is given twice`

!23 = !DILocation(scope: !0, name: "x") ; want error syntax/metadata-field `DILocation has no field 'name'`

!24 = !DILocation(column: 65536, scope: !0) ; want error syntax/metadata-field `'column' must be from 0 to 65535`

!25 = !DILocation(line: 4294967296, scope: !0) ; want error syntax/metadata-field `'line' must be from 0 to 4294967295`

!26 = !DILocation(line: -0, scope: !0) ; want error syntax/metadata-field `'line' must be from 0`

!27 = !DILocation(line: "1", scope: !0) ; want error syntax/metadata-field `'line' takes a number, not a plain string`

!28 = !DILocation(line: 1 | 2, scope: !0) ; want error syntax/metadata-field `'line' takes a number`

!29 = !DILocation(scope: 3) ; want error syntax/metadata-field `'scope' takes a node, not a number`

!30 = !DILocation(scope: !0, isImplicitCode: 1) ; want error syntax/metadata-field `takes true or false`

!31 = !{!DILexicalBlockFile(scope: !0)} ; want error syntax/metadata-field `needs the field 'discriminator'`

!32 = !DIFile(filename: !"a.c", directory: "") ; want error syntax/metadata-field `'filename' takes a string, not`

!33 = !DIFile(filename: "a", directory: "", checksum: "00") ; want error syntax/metadata-field `both 'checksumkind' and 'checksum'`

!34 = !DIFile(filename: "a", directory: "", checksumkind: 1, checksum: "00") ; want error syntax/metadata-field `'checksumkind' takes CSK_MD5`

!35 = !DIGlobalVariable(name: "") ; want error syntax/metadata-field `'name' of !DIGlobalVariable cannot be empty`

!36 = !DIGlobalVariableExpression(var: !0) ; want error syntax/metadata-field `needs the field 'expr'`

!37 = !DISubrange(count: -2) ; want error syntax/metadata-field `'count' must be from -1`

!38 = !DISubrange(count: null) ; want error syntax/metadata-field `cannot be null`

!39 = !DIEnumerator(name: "e", value: -1, isUnsigned: true) ; want error syntax/metadata-field `cannot be negative`

!40 = !DIBasicType(tag: DW_ATE_signed) ; want error syntax/metadata-field `'tag' takes a tag such as DW_TAG_member, not 'DW_ATE_signed'`

!41 = !DIBasicType(tag: DW_TAG_base_typ) ; want warning syntax/metadata-field `did you mean 'DW_TAG_base_type'`

!42 = !DIBasicType(tag: DW_TAG_base_type | DW_TAG_member) ; want error syntax/metadata-field `only flags can be joined`

!43 = !DIBasicType(flags: DIFlagPublic | DISPFlagPure) ; want error syntax/metadata-field `not 'DISPFlagPure'`

!44 = !DIBasicType(flags: DIFlagPublic | -1) ; want error syntax/metadata-field `'flags' must be from 0`

!45 = !GenericDINode(tag: 1, operands: !0) ; want error syntax/metadata-field `takes a list in braces`

!46 = !DISubprogram(unit: !0) ; want error syntax/metadata-field `of a definition must be distinct`

!47 = !{!DISubprogram(spFlags: DISPFlagDefinition)} ; want error syntax/metadata-field `needs a number of its own`

!48 = !DICompileUnit(language: DW_LANG_C, file: !1) ; want error syntax/metadata-field `DICompileUnit must be distinct`

!49 = distinct !DICompileUnit(file: !1) ; want error syntax/metadata-field `needs the field 'language'`

!50 = distinct !DICompileUnit(language: 1, file: !1, sourceLanguageName: DW_LNAME_C) ; want error syntax/metadata-field `but not both`

!51 = distinct !DICompileUnit(language: 1, file: !1, sourceLanguageVersion: 1) ; want error syntax/metadata-field `goes with 'sourceLanguageName'`

!52 = distinct !DICompileUnit(language: 1, file: !1, emissionKind: 4) ; want error syntax/metadata-field `from 0 to 3`

!53 = distinct !DICompileUnit(language: 1, file: !1, emissionKind: FullDebg) ; want warning syntax/metadata-field `did you mean 'FullDebug'`

!54 = !DIAssignID() ; want error syntax/metadata-field `DIAssignID must be distinct`

!55 = !DIExpression(DW_OP_constu, -1) ; want error syntax/metadata-field `must be from 0`

!56 = !DIExpression(!0) ; want error syntax/metadata-field `is a number or an operation`

!57 = !DIExpression(DW_TAG_member) ; want error syntax/metadata-field `not 'DW_TAG_member'`

define void @f1(i32 %x) {
    #dbg_value(i32 %x, i32 0, !DIExpression(), !2) ; want error syntax/metadata-field `must be a node, not a constant`
  ret void
}
