; rules: lit/missing-colon, lit/misspelt-directive, lit/unused-prefix
; fix: unsafe
; RUN: opt -S %s | FileCheck %s --check-prefixes=CHECK,LLVM
; RUN llc %s -o - ; want warning lit/missing-colon "RUN.*lit"
; RUN lines are above, and name %s.
define i32 @f(i32 %x) {
; CHECK-LABEL @f( ; want warning lit/missing-colon "CHECK-LABEL"
; CHECK ret i32 ; want warning lit/missing-colon "CHECK"
; CHECK : ret i32 ; want warning lit/missing-colon "CHECK"
; CHECK-NEXT; ret i32 ; want warning lit/missing-colon "CHECK-NEXT"
; CHECK-SAME use of a value ; want warning lit/missing-colon "CHECK-SAME"
; CHECK-EMPTY ; want warning lit/missing-colon "CHECK-EMPTY"
; LLVM %y = add i32 %x, 1 ; want warning lit/missing-colon "LLVM"
  ret i32 %x
}
; CHECK that the loop is gone.
; CHECK-NOT is needed here.
; CHECK
; LLVM 15 folds this.
; LLVM's folder knows better.
