; rules: verify/phi
; fix: unsafe

define i32 @lacking(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %x = phi i32 [ 1, %then ] ; want error verify/phi "phi %x has no entry for %entry, which branches"
  %y = phi i32 [ 2, %then ]
  ret i32 %x
}

define i32 @second_edge(i1 %c, i32 %n) {
entry:
  br i1 %c, label %join, label %join
join:
  %x = phi i32 [ %n, %entry ] ; want error verify/phi "phi %x needs an entry for each edge from %entry"
  ret i32 %x
}

define i32 @surplus() {
entry:
  br label %join
other:
  ret i32 0
join:
  %x = phi i32 [ 1, %other ], [ 2, %entry ] ; want error verify/phi "phi %x has an entry for %other, which does not"
  %y = phi i32 [ 3, %entry ], [ 4, %other ]
  ret i32 %x
}

define i32 @wrong_block() {
entry:
  br label %middle
middle:
  br label %join
join:
  %x = phi i32 [ 1, %entry ] ; want error verify/phi "phi %x has an entry for %entry, which does not"
  ret i32 %x
}
