; rules: verify/numbering
; fix: clean

define i32 @entry_takes_a_number(i32 %0) {
  %1 = add i32 %0, 1 ; want error verify/numbering "%1 is already taken by a block with no label"
  %2 = add i32 %1, 1
  ret i32 %2
}

define i32 @falling(i32 %x) {
  %5 = add i32 %x, 1
  %3 = add i32 %5, 1 ; want error verify/numbering "%3 comes after %5, but numbers must rise"
  ret i32 %3
}

define i32 @unnamed_result(i32 %x) {
  call i32 @gap(i32 %x)
  %1 = add i32 %x, 1 ; want error verify/numbering "%1 is already taken by a call whose result"
  ret i32 %1
}

define i32 @gap(i32 %x) {
  %7 = add i32 %x, 1
  ret i32 %7
}
