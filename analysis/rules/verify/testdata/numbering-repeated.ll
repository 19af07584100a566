; rules: verify/numbering
; fix: unsafe

define i32 @f(i32 %x) {
  %1 = add i32 %x, 1
  %1 = add i32 %x, 2 ; want error verify/numbering "%1 is already taken by an earlier definition"
  ret i32 %1
}
