; rules: dxil/gep-shape
; fix: none
; The halves come from either field, and would be joined in the wrong order.
target datalayout = "E-p:32:32"
target triple = "dxil-pc-shadermodel6.3-library"

@pairs = internal global [5 x { i16, i16 }] zeroinitializer, align 4

define i32 @read(i32 %i) {
  %p = getelementptr inbounds [2 x i8], ptr @pairs, i32 %i ; want warning dxil/gep-shape `%p.*@pairs`
  %x = load i32, ptr %p, align 2
  ret i32 %x
}
