; rules: verify/phi

define i32 @late(i32 %x) {
entry:
  br label %next
next:
  %a = add i32 %x, 1
  %b = phi i32 [ %x, %entry ] ; want error verify/phi "phi %b must come before every other instruction"
  ret i32 %b
}

define i32 @two_values(i1 %c) {
entry:
  br i1 %c, label %next, label %next
next:
  %x = phi i32 [ 1, %entry ], [ 2, %entry ] ; want error verify/phi "phi %x has two values for %entry"
  ret i32 %x
}

define i32 @two_spellings(i1 %c) {
entry:
  br i1 %c, label %next, label %next
next:
  %x = phi i32 [ 0, %entry ], [ zeroinitializer, %entry ]
  ret i32 %x
}
