; *** IR Dump After VerifierPass on [module] ***
;^ outline
;^ folds
@g = global i32 0
define i32 @f() {
  ret i32 0
}
; *** IR Dump After InstCombinePass on f ***
define i32 @f() {
  %x = load i32, ptr @g
;                     ^ definition
;                     ^ rename h
  ret i32 %x
}
