; rules: dxil/division-by-zero, dxil/undef-operand
; The back end drops a lane that nothing reads, with what computes it.
target triple = "dxil-pc-shadermodel6.6-library"

define i32 @dropped(i32 %x, <2 x i32> %v) {
  %sum = add i32 %x, undef ; want warning dxil/undef-operand "%sum"
  %q = udiv i32 %sum, 0 ; want warning dxil/division-by-zero "nothing reads"
  %with = insertelement <2 x i32> %v, i32 %q, i32 0
  %halves = udiv <2 x i32> %with, <i32 0, i32 2>
  %y = extractelement <2 x i32> %halves, i32 1
  ret i32 %y
}
