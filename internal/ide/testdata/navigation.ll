; Names of every kind: a type and a value that share one, quoted and numbered ones, and a comdat that is not spelled.
;  ^ outline
;  ^ folds
;  ^ search hlp
%pair = type { i32, float }
;^ references
;^ rename %two words
$helper = comdat any
;^ rename $group
@0 = private global i32 1
;^ rename first
@1 = private global ptr @0
@"the label" = global ptr blockaddress(@main, %3)
;                                              ^ definition
;^ rename @label

define linkonce_odr i32 @helper(%pair %pair) #0 comdat {
;                        ^ rename assist
;                        ^ rename main
;                                             ^ references
;                                             ^ rename 7
;                        ^ calls
  %"x" = extractvalue %pair %pair, 0
;                            ^ references
;                      ^ definition
;                            ^ tokens
  ret i32 %x
;          ^ definition
;          ^ rename pair
;          ^ rename 5
}

define i32 @main() !dbg !2 {
;           ^ calls
;           ^ graph
  %1 = call i32 @helper(%pair zeroinitializer), !dbg !4
;  ^ rename %result
;                                                ^ definition
;                                                     ^ references
;                                                     ^ rename 9
;                                                     ^ rename 3
  %2 = load i32, ptr getelementptr (i8, ptr @0, i64 0)
;                                            ^ enclosing
;       ^ actions Name
  br label %3

3:                                                ; preds = %3, %0
  %4 = phi i32 [ %1, %0 ], [ %2, %3 ]
;                     ^ rename entry
;                                 ^ rename loop:
  switch i32 %4, label %3 [ i32 1, label %5 i32 2, label %5 ]

5:
  ret i32 %4
}

attributes #0 = { nounwind }
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!5}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!1 = !DIFile(filename: "main.c", directory: "src")
!2 = distinct !DISubprogram(name: "main", file: !1, line: 3, spFlags: DISPFlagDefinition, unit: !0)
!3 = distinct !DILexicalBlock(scope: !2)
!4 = !DILocation(line: 5, column: 12, scope: !3)
;^ hover
!5 = !{i32 2, !"Debug Info Version", i32 3}
