; rules: verify/terminator

define i32 @falls_through(i32 %x) {
entry:
  %y = add i32 %x, 1
exit: ; want verify/terminator
  %z = phi i32 [ %y, %entry ]
  ret i32 %z
}

define void @last() {
  %slot = alloca i32
} ; want verify/terminator

define void @after() {
  ret void
  %slot = alloca i32 ; want verify/terminator
}

define void @back_to_entry() {
entry:
  br label %entry ; want verify/terminator
}
