; rules: dxil/pointer-in-memory
; fix: clean
; returns: 7
target triple = "dxil-pc-shadermodel6.6-library"

define i32 @main() {
  %x = alloca i32
  %slot = alloca ptr
  store i32 7, ptr %x
  store ptr %x, ptr %slot
  %p = load ptr, ptr %slot ; want warning dxil/pointer-in-memory "%p.*%slot"
  %v = load i32, ptr %p
  ret i32 %v
}
