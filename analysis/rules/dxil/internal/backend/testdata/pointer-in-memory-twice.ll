; rules: dxil/pointer-in-memory
; fix: none
target triple = "dxil-pc-shadermodel6.6-library"

define i32 @later(ptr %a, ptr %b) {
  %slot = alloca ptr
  store ptr %a, ptr %slot
  store ptr %b, ptr %slot
  %p = load ptr, ptr %slot ; want warning dxil/pointer-in-memory "%p.*%slot"
  %v = load i32, ptr %p
  ret i32 %v
}
