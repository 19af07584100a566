; rules: dxil/gep-shape
; fix: clean
; returns: 5
target triple = "dxil-pc-shadermodel6.3-library"

@table = internal global [4 x i32] [i32 2, i32 3, i32 5, i32 7]

define i32 @at(i32 %x) {
  %offset = and i32 %x, 12
  %p = getelementptr inbounds i8, ptr @table, i32 %offset ; want warning dxil/gep-shape "%p.*must rewrite it"
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @main() {
  %v = call i32 @at(i32 27)
  ret i32 %v
}
