; rules: dxil/nested-array, dxil/vector-data
; fix: none
; Each fix would spell out billions of elements.
target triple = "dxil-pc-shadermodel6.3-library"

@rows = internal global [2 x [2000000000 x i8]] [[2000000000 x i8] zeroinitializer, [2000000000 x i8] undef] ; want warning dxil/nested-array `@rows.*\[2000000000 x i8\]`
@lanes = internal global <1000000000 x i8> splat (i8 1) ; want warning dxil/vector-data "@lanes.*<1000000000 x i8>"
