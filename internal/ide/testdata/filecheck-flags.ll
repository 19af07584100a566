; DEFINE: %{check} = FileCheck %s -DTY=i32 --implicit-check-not='sub [[TY]]'
; RUN: opt -S %s | %{check} --check-prefix=OPT
; RUN: opt -O2 -S %s | %{check} --check-prefix=OPT
define i32 @f(i32 %x) {
; OPT: ret [[TY]] %x
;            ^ rename TYPE
; ^ rename entry
entry:
  ret i32 %x
}
