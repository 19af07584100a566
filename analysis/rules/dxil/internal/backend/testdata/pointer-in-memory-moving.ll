; rules: dxil/pointer-in-memory
; fix: none
; A pointer that a loop computes again is not the one that an earlier turn stored.
target triple = "dxil-pc-shadermodel6.6-library"

define i32 @previous(i32 %n) {
entry:
  %row = alloca [8 x i32]
  %slot = alloca ptr
  store ptr %row, ptr %slot
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %row, i32 %i
  %p = load ptr, ptr %slot ; want warning dxil/pointer-in-memory "%p.*%slot"
  %x = load i32, ptr %p
  store ptr %at, ptr %slot
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret i32 %x
}
