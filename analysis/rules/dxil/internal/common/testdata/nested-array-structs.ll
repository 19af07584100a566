; rules: dxil/nested-array, dxil/gep-shape
; fix: clean
; returns: 45
; Field indices follow the flat one, and a GEP that starts from the element stays.
target triple = "dxil-pc-shadermodel6.3-library"

%P = type { i32, [2 x i32] }
@grid = internal global [2 x [3 x %P]] zeroinitializer, align 4 ; want warning dxil/nested-array `@grid.*\[3 x %P\]`
@corner = internal constant ptr getelementptr inbounds ([2 x [3 x %P]], ptr @grid, i32 0, i32 1, i32 2, i32 0), align 4

define i32 @touch(i32 %i, i32 %j, i32 %k) {
  %deep = getelementptr inbounds [2 x [3 x %P]], ptr @grid, i32 0, i32 %i, i32 %j, i32 1, i32 %k
  store i32 40, ptr %deep, align 4
  %first = load ptr, ptr @corner, align 4
  store i32 5, ptr %first, align 4
  %cell = getelementptr inbounds [3 x %P], ptr getelementptr inbounds ([2 x [3 x %P]], ptr @grid, i32 0, i32 1), i32 0, i32 %j
  %head = getelementptr inbounds %P, ptr %cell, i32 0, i32 0
  %a = load i32, ptr %head, align 4
  %b = load i32, ptr getelementptr inbounds (i8, ptr @grid, i32 68), align 4
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @main() {
  %r = call i32 @touch(i32 1, i32 2, i32 1)
  ret i32 %r
}
