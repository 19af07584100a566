; rules: lit/misspelt-directive, lit/unused-prefix, lit/missing-colon
; fix: unsafe
; RUN: opt -S %s | FileCheck %s --check-prefixes=CHECK,OPT,CHECK-SPIRV,NONE
define i32 @f(i32 %x) {
; CHECK-LABLE: @f( ; want warning lit/misspelt-directive "CHECK-LABLE.*CHECK-LABEL"
; CHECK-NXET: a ; want warning lit/misspelt-directive "CHECK-NEXT"
; CHECK-next: a ; want warning lit/misspelt-directive "CHECK-NEXT"
; CHECK_SAME: a ; want warning lit/misspelt-directive "CHECK-SAME"
; CHECKDAG: a ; want warning lit/misspelt-directive "CHECK-DAG"
; CHECK NOT: a ; want warning lit/misspelt-directive "CHECK-NOT"
; CHECK-COUNT3: a ; want warning lit/misspelt-directive "CHECK-COUNT-3"
; CHECK-SPIRV-NO: a ; want warning lit/misspelt-directive "CHECK-SPIRV-NOT"
; CHEKC-NEXT: a ; want warning lit/misspelt-directive "CHECK-NEXT"
; CHECK_SPIRV: a ; want warning lit/misspelt-directive `CHECK-SPIRV\?`
; OPTT: a ; want warning lit/misspelt-directive `OPT\?`
; check: ret i32 %x ; want warning lit/misspelt-directive `CHECK\?`
  ret i32 %x ; CHCK: ret ; want warning lit/misspelt-directive "CHCK"
}

; These are live.
; CHECK-COUNT-2: a
; CHECK-NEXT{LITERAL}: [[a]]
; FIXME: CHECK-SPIRV: a

; These are prose, or were turned off on purpose.
; Check: the loop is gone.
; NOTE: is one letter from a prefix.
; TODO: ret i32 %x
; XCHECK-NEXT: a
; xHECK: a
; CHECK-DISABLED-NEXT: a
; COM: CHECK-NXET: a
