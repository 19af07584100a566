; The configuration supplies prefixes, so only a slip in a known one is sure.
; rules: lit/unused-prefix, lit/misspelt-directive, lit/undefined-variable
; RUN: opt -S %s | FileCheck %s --check-prefixes=CHECK,%LLVM_PREFIX%
; LLVM14: [[X:%.*]] = add
; CHECK: ret i32 [[X]]
; CHECK-NEW: a
; CHECK-NEXY: a ; want warning lit/misspelt-directive "CHECK-NEXT"
