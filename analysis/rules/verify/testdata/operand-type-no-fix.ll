; rules: verify/operand-type
; fix: none

define i32 @shared_type(i32 %a, i64 %b) {
  %sum = add i32 %a, %b ; want verify/operand-type
  ret i32 %sum
}

define void @value_as_block(i32 %x) {
  br label %x ; want verify/operand-type
}
