; rules: dxil/pointer-in-memory
; fix: clean
; returns: 21
target triple = "dxil-pc-shadermodel6.6-library"

define i32 @pick(i1 %c) {
entry:
  %a = alloca i32
  %b = alloca i32
  %slot = alloca ptr
  store i32 1, ptr %a
  store i32 20, ptr %b
  store ptr %a, ptr %slot
  br i1 %c, label %other, label %join

other:
  store ptr %b, ptr %slot
  br label %join

join:
  %p = load ptr, ptr %slot ; want warning dxil/pointer-in-memory "%p.*%slot"
  %x = load i32, ptr %p
  ret i32 %x
}

define i32 @main() {
  %x = call i32 @pick(i1 true)
  %y = call i32 @pick(i1 false)
  %sum = add i32 %x, %y
  ret i32 %sum
}
