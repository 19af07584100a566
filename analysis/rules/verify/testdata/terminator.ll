; rules: verify/terminator

define i32 @falls_through(i32 %x) {
entry:
  %y = add i32 %x, 1
exit: ; want error verify/terminator "block %entry ends here without a terminator such"
  %z = phi i32 [ %y, %entry ]
  ret i32 %z
}

define void @last() {
  %slot = alloca i32
} ; want error verify/terminator "block %0 ends here without a terminator such"

define void @after() {
  ret void
  %slot = alloca i32 ; want error verify/terminator "this follows a ret, so it starts a new block"
}

define void @back_to_entry() {
entry:
  br label %entry ; want error verify/terminator "%entry is the entry block, which nothing may"
}
