declare float @dx.op.unary.f32(i32, float)
;               ^ rename other
declare void @llvm.trap()
;              ^ rename other

define void @f(i32 %x) !dbg !3 {
;            ^ rename %g
;            ^ rename dx.op.mine
;                   ^ rename @y
;                   ^ rename "@y"
entry:
  br label %next, !dbg !4
;                  ^ definition
;                       ^ definition
next: ; preds = %entry, %gone
;                 ^ definition
;                         ^ definition
;                 ^ rename start
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 2, column: 3, scope: !3)
