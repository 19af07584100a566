; rules: dxil/folded-gep, dxil/missing-gep
; fix: clean
; returns: 7
; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.3-library"

@table = internal global [2 x i32] [i32 3, i32 4]

define i32 @main() {
  %local = alloca [2 x i32]
  %kept = getelementptr [2 x i32], ptr %local, i32 0, i32 0
  %first = getelementptr [2 x i32], ptr @table, i32 0, i32 0 ; want error dxil/folded-gep "%first.*@table"
  %second = getelementptr [2 x i32], ptr @table, i32 0, i32 1 ; want error dxil/folded-gep "byte 4 of @table"
  %a = load i32, ptr %first
  %b = load i32, ptr %second
  store i32 %b, ptr @table ; want error dxil/missing-gep "@table.*LLVM 21"
  store i32 %b, ptr %kept
  store i32 %a, ptr getelementptr ([2 x i32], ptr @table, i32 0, i32 1) ; want error dxil/folded-gep "not inbounds"
  %sum = add i32 %a, %b
  ret i32 %sum
}
