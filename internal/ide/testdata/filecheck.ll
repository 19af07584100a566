; DEFINE: %{prefixes} = CHECK,OPT
;                             ^ references
; RUN: opt -S %s | FileCheck %s --check-prefixes=%{prefixes} -DWIDTH=32
;                                                              ^ rename BITS
;                                                              ^ tokens
; RUN: llc %s -o - | FileCheck %s --check-prefix=ASM
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s --check-prefix=SPV
; RUN: opt -S %s | FileCheck %s

; SPV: OpName %[[#F:]] "add"
; SPV: OpName %[[#]] "only"
; SPV: %[[#F + 1]] = OpFunction
;          ^ definition
; CHECK: @table = global
; CHECK: %pair = type

%pair = type { i32 }
;^ rename couple
@table = global %pair zeroinitializer
;^ rename "a table"

; CHECK-LABEL: define i32 @add(
; ASM-LABEL: add:
define i32 @add(i32 %x, i32 %only) {
;           ^ rename sum
;                    ^ rename x.y
;                            ^ rename single
; CHECK-NEXT: entry:
;  ^ definition
;  ^ rename MAIN
; CHECK-NEXT: [[R:%.*]] = add i[[WIDTH]] %x, %x.i {{%x|%x.*}} %x[[WIDTH]]
;               ^ references
;               ^ rename SUM
;               ^ rename WIDTH
;               ^ rename 1st
;                                ^ definition
;               ^ tokens
; OPT-NEXT: ret i32 [[R]]
; ^ definition
; ^ rename FOLDED
; ^ rename ASM
; ^ rename A-NEXT
; ^ rename NORUN
; ASM: add %esi, %eax
; DEAD-NEXT: %x [[R]]
; ^ tokens
entry:
;^ rename start
  %r = add i32 %x, %only
  ret i32 %r
}

define i32 @user(i32 %x) {
;                     ^ rename z
; CHECK-LABEL: @user(
; CHECK: [[R:%.*]] = call i32 @add(i32 %x, i32 1)
; CHECK: ret i32 [[R]]
;                  ^ definition
; ASM: callq add@PLT
  %r = call i32 @add(i32 %x, i32 1)
  ret i32 %r
}

define i32 @last(i32 %x) {
;                     ^ rename w
  ret i32 %x
}
; CHECK: ret i32 %x
