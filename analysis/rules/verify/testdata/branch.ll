; rules: verify/branch

define i32 @result() {
  ret i64 1 ; want error verify/branch "@result returns i32, but this returns i64"
}

define i32 @nothing() {
  ret void ; want error verify/branch "@nothing returns i32, but this returns void"
}

define void @condition(i32 %n) {
  br i32 %n, label %a, label %a ; want error verify/branch "the condition must be i1, but %n is i32"
a:
  ret void
}

define void @repeated(i8 %n) {
  switch i8 %n, label %a [
    i8 255, label %a
    i8 -1, label %a ; want error verify/branch "this switch already has the case -1"
  ]
a:
  ret void
}

define void @case_type(i8 %n) {
  switch i8 %n, label %a [ i32 1, label %a ] ; want error verify/branch "a case, like the selector, must be i8, but 1"
a:
  ret void
}

define void @variable_case(i8 %n) {
  switch i8 %n, label %a [ i8 %n, label %a ] ; want error verify/branch "a case must be an integer constant, but %n"
a:
  ret void
}

define void @address(i64 %n) {
  indirectbr i64 %n, [] ; want error verify/branch "the address of indirectbr must be a pointer"
}
