; rules: dxil/pointer-merge
; fix: clean
; returns: 53
; Two pointer phis carry last round's element, and one of them is not the last phi of its block.
target triple = "dxil-pc-shadermodel6.3-library"

@t = internal constant [4 x i32] [i32 1, i32 2, i32 50, i32 3], align 4

define i32 @main() {
entry:
  br label %loop
loop:
  %previous = phi ptr [ @t, %entry ], [ %this, %loop ] ; want error dxil/pointer-merge "%previous is a phi of pointers"
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %0 = phi ptr [ getelementptr ([4 x i32], ptr @t, i32 0, i32 1), %entry ], [ %ahead, %loop ] ; want error dxil/pointer-merge "%0 is a phi of pointers"
  %next = add i32 %i, 1
  %this = getelementptr inbounds [4 x i32], ptr @t, i32 0, i32 %i
  %ahead = getelementptr inbounds [4 x i32], ptr @t, i32 0, i32 %next
  %again = icmp ult i32 %next, 4
  br i1 %again, label %loop, label %done
done:
  %a = load i32, ptr %previous, align 4
  %b = load i32, ptr %0, align 4
  %r = add i32 %a, %b
  ret i32 %r
}
