; rules: dxil/i8
; fix: clean
; returns: 140
; A byte wraps around a loop, selects a case whose constant is negative, and indexes backwards.
target triple = "dxil-pc-shadermodel6.3-library"

@table = internal global [4 x i32] [i32 10, i32 20, i32 30, i32 40], align 4

define i32 @main() {
entry:
  br label %loop

loop:
  %b = phi i8 [ 56, %entry ], [ %next, %loop ] ; want error dxil/i8 "%b.*i8"
  %unset = phi i8 [ undef, %entry ], [ %b, %loop ] ; want error dxil/i8 "%unset.*i8"
  %next = add i8 %b, 99 ; want warning dxil/i8 "%next.*i8"
  switch i8 %next, label %loop [ ; want error dxil/i8 "switch uses i8, but DXIL has no"
    i8 -2, label %done
  ]

done:
  %end = getelementptr inbounds [4 x i32], ptr @table, i32 0, i32 3
  %p = getelementptr inbounds i32, ptr %end, i8 %next ; want warning dxil/i8 "%p.*i8"
  %x = load i32, ptr %p, align 4
  %signed = sitofp i8 %unset to float ; want warning dxil/i8 "%signed.*i8"
  %back = fptoui float %signed to i8 ; want warning dxil/i8 "%back.*i8"
  %top = shl i8 %back, 3 ; want warning dxil/i8 "%top.*i8"
  %short = zext i8 %top to i16 ; want warning dxil/i8 "%short.*i8"
  %wide = zext i16 %short to i32
  %sum = add i32 %x, %wide
  %r = sub i32 %sum, 72
  ret i32 %r
}
