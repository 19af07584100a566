; rules: dxil/struct-member
; llegal: llvm 21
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
