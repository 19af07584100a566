; rules: dxil/gep-shape
; fix: clean
; returns: 9
; The constant that follows a variable offset leads past the first array, so the GEP must name the second.
target triple = "dxil-pc-shadermodel6.6-library"

define internal i32 @pick(i32 %i) {
  %pair = alloca { [2 x i32], [2 x i32] }
  %last = getelementptr { [2 x i32], [2 x i32] }, ptr %pair, i32 0, i32 1, i32 1
  store i32 9, ptr %last
  %bytes = shl i32 %i, 2
  %row = getelementptr i8, ptr %pair, i32 %bytes ; want warning dxil/gep-shape "%row"
  %at = getelementptr i8, ptr %row, i32 8 ; want warning dxil/gep-shape "%at"
  %r = load i32, ptr %at
  ret i32 %r
}

define i32 @main() {
  %r = call i32 @pick(i32 1)
  ret i32 %r
}
