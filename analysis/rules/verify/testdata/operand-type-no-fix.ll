; rules: verify/operand-type
; fix: none

define i32 @shared_type(i32 %a, i64 %b) {
  %sum = add i32 %a, %b ; want error verify/operand-type "%b is i64, but it is used as i32"
  ret i32 %sum
}

define void @value_as_block(i32 %x) {
  br label %x ; want error verify/operand-type "%x is i32, but it is used as a block"
}
