; rules: syntax/release
; fix: none
; llegal: llvm 22

@g = global i8 0
@initial = global i64 zext (i32 ptrtoint (ptr @g to i32) to i64) ; want error syntax/release "constant zext"

define i64 @f(i1 %c, ptr %p) {
entry:
  store [1 x i64] [i64 sext (i32 ptrtoint (ptr @g to i32) to i64)], ptr %p ; want error syntax/release "constant sext"
  br i1 %c, label %other, label %done

other:
  br label %done

done:
  ; The division may trap, so it must not run on the way to %other.
  %r = phi i64 [ udiv (i64 1, i64 ptrtoint (ptr @g to i64)), %entry ], [ 0, %other ] ; want error syntax/release "constant udiv"
  ret i64 %r
}
