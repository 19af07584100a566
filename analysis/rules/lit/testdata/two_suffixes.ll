; rules: lit/misspelt-directive, lit/unused-prefix
; fix: none
; RUN: opt -S %s | FileCheck %s
; CHECK: a
; CHECK-SAME-DAG: b ; want warning lit/misspelt-directive "CHECK-SAME-DAG has two"
