; rules: lit/unused-prefix, lit/misspelt-directive
; fix: none
; DEFINE: %{prefix} = FIRST
; DEFINE: %{check} = FileCheck %s --check-prefix %{prefix}
; RUN: opt -S %s | %{check}
; REDEFINE: %{prefix} = GFX9
; RUN: opt -S %s | %{check} %if asserts %{ -check-prefix=ASSERTS %}
; RUN: opt -S %s | FileCheck %S/other.ll --check-prefix=ELSEWHERE
; RUNx: llc %s | FileCheck %s --check-prefixes=PARKED,LATER
; FIRST: a
; GFX9: a
; ASSERTS: a
; PARKED-NEXT: a
; LATER-NEXT: a
; CHECK: a ; want warning lit/unused-prefix "CHECK, so its 2 lines"
; CHECK-NEXT: a
; GFX10: a ; want warning lit/unused-prefix "GFX10"
; ELSEWHERE-NOT: a ; want warning lit/unused-prefix "ELSEWHERE"
; CODE: ret i32 %x ; want warning lit/unused-prefix "CODE"
; PR1234: call the function that crashed.
; BEFORE: %y = add i32 %x, 1
; Result: %y
