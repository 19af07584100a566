; rules: verify/operand-type
; fix: unsafe

@shared = addrspace(3) global i32 0

define void @stored(i64 %n, ptr %p) {
  store i32 %n, ptr %p ; want verify/operand-type
  store i32 %n, ptr %p
  ret void
}

define i32 @one_message(i32 %a, i32 %b) {
  %sum = add float %a, %b ; want verify/operand-type
  ret i32 %sum
}

define i32 @space() {
  %x = load i32, ptr @shared ; want verify/operand-type
  ret i32 %x
}
