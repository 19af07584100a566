; rules: dxil/parameter
; fix: clean
; returns: 7
; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.6-library"

define internal void @second(ptr %pair, i32 %x) { ; want error dxil/parameter "@second addresses %pair by bytes"
  %p = getelementptr i8, ptr %pair, i32 4
  store i32 %x, ptr %p
  ret void
}

define i32 @main() {
  %pair = alloca [2 x i32]
  call void @second(ptr %pair, i32 7)
  %p = getelementptr [2 x i32], ptr %pair, i32 0, i32 1
  %x = load i32, ptr %p
  ret i32 %x
}
