; rules: dxil/vector-data
; fix: clean
; Implicit alignments are written out, padding lanes are zero, and constant GEPs are retyped too.
target datalayout = "e-p:32:32"
target triple = "dxil-pc-shadermodel6.3-library"

@one = internal global <3 x float> splat (float 1.0), section "data" ; want warning dxil/vector-data "@one.*<3 x float>"
@many = internal global [3 x <2 x i32>] [<2 x i32> <i32 1, i32 2>, <2 x i32> zeroinitializer, <2 x i32> poison] ; want warning dxil/vector-data "@many.*<2 x i32>"
@elsewhere = external addrspace(3) global <4 x half> ; want warning dxil/vector-data "@elsewhere.*<4 x half>"

define i32 @read(i32 %n) {
  %stack = alloca <2 x double>, i32 %n ; want warning dxil/vector-data "%stack.*<2 x double>"
  %x = load i32, ptr getelementptr (<2 x i32>, ptr getelementptr ([3 x <2 x i32>], ptr @many, i32 0, i32 1), i32 0, i32 1), align 4
  ret i32 %x
}
