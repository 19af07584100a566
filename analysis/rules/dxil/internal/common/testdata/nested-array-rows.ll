; rules: dxil/nested-array
; fix: clean
; returns: 200
; Rows of every form, with the comments between them; a huge array needs no spelling out while it is all zero.
target triple = "dxil-pc-shadermodel6.3-library"

@text = internal constant [2 x [2 x [2 x i8]]] [ ; want warning dxil/nested-array `@text.*\[2 x i8\]`
  [2 x [2 x i8]] zeroinitializer, ; a whole plane
  [2 x [2 x i8]] [[2 x i8] poison, [2 x i8] c"a\C8"] ; two rows
], align 1
@flags = internal constant [2 x [1 x i1]] [[1 x i1] zeroinitializer, [1 x i1] [i1 true]] ; want warning dxil/nested-array `@flags.*\[1 x i1\]`
@empty = internal constant [2 x [0 x i32]] [[0 x i32] zeroinitializer, [0 x i32] undef] ; want warning dxil/nested-array `@empty.*\[0 x i32\]`
@huge = external global [100000 x [100000 x i32]] ; want warning dxil/nested-array `@huge.*\[100000 x i32\]`

define i32 @main() {
  %c = load i8, ptr getelementptr inbounds ([2 x [2 x [2 x i8]]], ptr @text, i32 0, i32 1, i32 1, i32 1), align 1
  %r = zext i8 %c to i32
  ret i32 %r
}
