; rules: dxil/gep-shape
; fix: clean
; The offset may reach any word, so it is no index into the first field.
target datalayout = "e-p:32:32"
target triple = "dxil-pc-shadermodel6.3-library"

@s = internal global { [2 x i32], i32 } { [2 x i32] [i32 1, i32 2], i32 7 }, align 4

define i32 @word(i32 %k) {
  %p = getelementptr inbounds [4 x i8], ptr @s, i32 %k ; want warning dxil/gep-shape `%p.*@s`
  %x = load i32, ptr %p, align 4
  ret i32 %x
}
