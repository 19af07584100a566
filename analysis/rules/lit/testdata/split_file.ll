; rules: lit/undefined-variable, lit/misspelt-directive, lit/unused-prefix
; fix: unsafe
; RUN: split-file %s %t
; RUN: opt -S %t/a.ll | FileCheck %t/a.ll
; RUN: opt -S %t/a.ll | FileCheck %t/b.txt --check-prefix=TEXT -DSIZE=1
;--- a.ll
; CHECK: [[VALUE:.*]]
; CHECK: [[VALEU]] ; want warning lit/undefined-variable "VALEU; did you mean VALUE"
;--- b.txt
# TEXT: [[SIZE]]
# TEXT-NXET: a ; want warning lit/misspelt-directive "TEXT-NEXT"
