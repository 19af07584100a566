; rules: dxil/vector-op, dxil/i8
; judge: LLVM 21 writes debug information that the validator cannot read
; fix: clean
; New instructions keep the location, and debug records let go of values that are gone or retyped.
target triple = "dxil-pc-shadermodel6.3-library"

define i32 @traced(<2 x i32> %v) !dbg !3 {
  %sum = add <2 x i32> %v, %v, !dbg !5 ; want warning dxil/vector-op "%sum.*<2 x i32>"
    #dbg_value(<2 x i32> %sum, !4, !DIExpression(), !5)
  %x = extractelement <2 x i32> %sum, i32 1, !dbg !5
    #dbg_value(i32 %x, !4, !DIExpression(), !5)
  %byte = trunc i32 %x to i8, !dbg !5 ; want warning dxil/i8 "%byte.*i8"
    #dbg_value(i8 %byte, !4, !DIExpression(), !5)
  %r = sext i8 %byte to i32, !dbg !5 ; want warning dxil/i8 "%r.*i8"
    #dbg_value(i32 %r, !4, !DIExpression(), !5)
  ret i32 %r, !dbg !5
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.hlsl", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "traced", file: !1, unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocalVariable(name: "x", scope: !3)
!5 = !DILocation(line: 1, scope: !3)
