; rules: syntax/release
; fix: clean
; llegal: llvm 22

@g = global [8 x i8] zeroinitializer

define i64 @f(i1 %c) {
entry:
  %0 = add i64 zext (i32 ptrtoint (ptr @g to i32) to i64), 1 ; want error syntax/release "a constant zext; 17 is the last"
  store i8 1, ptr getelementptr (i8, ptr @g, i64 and (i64 ptrtoint (ptr @g to i64), i64 3)) ; want error syntax/release "constant and"
  br i1 icmp eq (ptr @g, ptr null), label %null, label %done ; want error syntax/release "constant icmp"

null:
  br label %done

done:
  %r = phi i64 [ %0, %entry ], [ mul nuw (i64 ptrtoint (ptr @g to i64), i64 2), %null ] ; want error syntax/release "constant mul"
  ret i64 %r
}
