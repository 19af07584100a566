; rules: verify/operand-type
; fix: unsafe

@shared = addrspace(3) global i32 0

define void @stored(i64 %n, ptr %p) {
  store i32 %n, ptr %p ; want error verify/operand-type `%n is i64, but it is used as i32 \(and in 1 more`
  store i32 %n, ptr %p
  ret void
}

define i32 @one_message(i32 %a, i32 %b) {
  %sum = add float %a, %b ; want error verify/operand-type "%a is i32, but it is used as float"
  ret i32 %sum
}

define i32 @space() {
  %x = load i32, ptr @shared ; want error verify/operand-type `@shared is ptr addrspace\(3\), but it is used`
  ret i32 %x
}
