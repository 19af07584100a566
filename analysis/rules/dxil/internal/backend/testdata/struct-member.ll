; rules: dxil/struct-member
; fix: clean
; llegal: llvm 21
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.3-library"

%Row = type { i32, [4 x i32] }

@rows = internal global [2 x %Row] zeroinitializer
@row = internal global %Row zeroinitializer

define void @clear(i32 %i) {
  %count = getelementptr [2 x %Row], ptr @rows, i32 0, i32 %i, i32 0
  store i32 0, ptr %count ; want error dxil/struct-member "@rows.*whole elements"
  %cells = getelementptr %Row, ptr @row, i32 0, i32 1
  store i32 0, ptr %cells ; want error dxil/struct-member `@row.*\[4 x i32\]`
  %chained = getelementptr [4 x i32], ptr %cells, i32 0, i32 %i
  store i32 0, ptr %chained ; want error dxil/struct-member "@row.*chain"
  %direct = getelementptr %Row, ptr @row, i32 0, i32 1, i32 %i
  store i32 0, ptr %direct
  ret void
}
