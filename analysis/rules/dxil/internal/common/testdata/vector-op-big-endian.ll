; rules: dxil/vector-op
; fix: clean
; In a big-endian layout lane 0 is the most significant.
target datalayout = "E-p:32:32"
target triple = "dxil-pc-shadermodel6.3-library"

define i32 @first(i64 %bits) {
  %halves = bitcast i64 %bits to <2 x i32> ; want warning dxil/vector-op "%halves.*<2 x i32>"
  %high = extractelement <2 x i32> %halves, i32 0
  ret i32 %high
}
