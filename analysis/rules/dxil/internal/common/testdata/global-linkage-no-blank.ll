; rules: dxil/global-linkage
; fix: unsafe
; The new word must not join the next one.
target triple = "dxil-pc-shadermodel6.6-library"
@g =global i32 0 ; want error dxil/global-linkage "@g has external linkage"
define i32 @f() {
  %v = load i32, ptr @g
  ret i32 %v
}
