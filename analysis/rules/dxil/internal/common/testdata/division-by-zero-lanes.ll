; rules: dxil/division-by-zero
; fix: unsafe
target triple = "dxil-pc-shadermodel6.6-library"

define i32 @lanes(<2 x i32> %v) {
  %one = udiv <2 x i32> %v, <i32 2, i32 0> ; want error dxil/division-by-zero "a lane of %v"
  %all = sdiv <2 x i32> %one, zeroinitializer ; want error dxil/division-by-zero "a lane of %one"
  %y = extractelement <2 x i32> %all, i32 1
  ret i32 %y
}
