; rules: dxil/gep-shape
; fix: clean
; llegal: llvm 21
; A flat alloca is indexed as rows.
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-library"

define i32 @echo(i32 %i) {
  %cells = alloca [8 x i32]
  %p = getelementptr inbounds [2 x [4 x i32]], ptr %cells, i32 0, i32 1, i32 %i ; want error dxil/gep-shape "%p.*%cells.*fewer levels"
  store i32 %i, ptr %p
  %x = load i32, ptr %p
  ret i32 %x
}
