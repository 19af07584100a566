; rules: dxil/gep-shape
; fix: none
; With 64-bit offsets, i32 arithmetic is the same only for a chain that stays in bounds.
target datalayout = "e-p:64:64"
target triple = "dxil-pc-shadermodel6.3-library"

@t = internal global [4 x i32] zeroinitializer, align 4

define ptr @far(i64 %i, i1 %c) {
  %p = getelementptr i32, ptr @t, i64 %i ; want warning dxil/gep-shape `%p.*@t.*\[4 x i32\]`
  %q = getelementptr i32, ptr @t, i64 4294967296 ; want warning dxil/gep-shape `%q.*@t.*\[4 x i32\]`
  %either = select i1 %c, ptr %p, ptr %q
  ret ptr %either
}
