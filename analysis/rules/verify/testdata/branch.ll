; rules: verify/branch

define i32 @result() {
  ret i64 1 ; want verify/branch
}

define i32 @nothing() {
  ret void ; want verify/branch
}

define void @condition(i32 %n) {
  br i32 %n, label %a, label %a ; want verify/branch
a:
  ret void
}

define void @repeated(i8 %n) {
  switch i8 %n, label %a [
    i8 255, label %a
    i8 -1, label %a ; want verify/branch
  ]
a:
  ret void
}

define void @case_type(i8 %n) {
  switch i8 %n, label %a [ i32 1, label %a ] ; want verify/branch
a:
  ret void
}

define void @variable_case(i8 %n) {
  switch i8 %n, label %a [ i8 %n, label %a ] ; want verify/branch
a:
  ret void
}

define void @address(i64 %n) {
  indirectbr i64 %n, [] ; want verify/branch
}
