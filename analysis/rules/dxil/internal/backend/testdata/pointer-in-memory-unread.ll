; rules: dxil/pointer-in-memory
; fix: clean
; returns: 7
; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.6-library"

define i32 @main() {
  %x = alloca i32
  %slot = alloca ptr
  store i32 7, ptr %x
  store ptr %x, ptr %slot ; want error dxil/pointer-in-memory "%slot, and never read"
  %v = load i32, ptr %x
  ret i32 %v
}
