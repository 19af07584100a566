; rules: syntax/metadata-field
; fix: unsafe
!0 = !DIFile(filename: "a.c", directory: "/", filename: "b.c") ; want error syntax/metadata-field "given twice"

!1 = !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "a.c", directory: ""), emissionKind: FullDebug) ; want error syntax/metadata-field "must be distinct"

!2 = !DISubroutineType(type: null) ; want error syntax/metadata-field "did you mean 'types'"
