; rules: spirv/wide-integer
; fix: clean
; returns: 2
; A loop is one finding. The sum carries into its high word.
target triple = "spirv64-unknown-unknown"

define i32 @main() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i128 [ 0, %entry ], [ %more, %loop ] ; want error spirv/wide-integer "%sum uses i128"
  %more = add i128 %sum, 18446744073709551615
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %done

done:
  %high = lshr i128 %more, 64
  %r = trunc i128 %high to i32
  ret i32 %r
}
