; rules: dxil/division-by-zero
; llegal: llvm 21
; LLVM 21 deletes functions in one pass from the top, so it keeps one whose dead caller comes later.
target triple = "dxil-pc-shadermodel6.6-library"

define internal i32 @above(i32 %x) {
  %q = udiv i32 %x, 0 ; want error dxil/division-by-zero "%x by 0"
  ret i32 %q
}

define internal i32 @dead(i32 %x) {
  %y = call i32 @above(i32 %x)
  %z = call i32 @below(i32 %y)
  ret i32 %z
}

define internal i32 @below(i32 %x) {
  %q = udiv i32 %x, 0 ; want warning dxil/division-by-zero "deletes @below"
  ret i32 %q
}
