; rules: verify/numbering
; fix: unsafe

define i32 @f(i32 %x) {
  %1 = add i32 %x, 1
  %1 = add i32 %x, 2 ; want verify/numbering
  ret i32 %1
}
