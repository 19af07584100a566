; rules: dxil/gep-shape
; fix: clean
; With 64-bit offsets a GEP that is not inbounds has no i32 twin, but what is accessed through it lies in the variable.
target datalayout = "e-p:64:64"
target triple = "dxil-pc-shadermodel6.3-library"

@t = internal global [4 x i32] zeroinitializer, align 4

define i32 @read(i64 %i) {
  %p = getelementptr [4 x i32], ptr @t, i32 0, i64 %i ; want warning dxil/gep-shape `%p.*@t.*\[4 x i32\]`
  %x = load i32, ptr %p, align 4
  ret i32 %x
}
