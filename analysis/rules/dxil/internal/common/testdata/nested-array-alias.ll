; rules: dxil/nested-array
; judge: LLVM 21 cannot write an alias
; fix: clean
; The target of an alias is a constant GEP with no type before it.
target triple = "dxil-pc-shadermodel6.6-library"
@g = internal global [2 x [3 x float]] zeroinitializer ; want warning dxil/nested-array `@g.*\[3 x float\]`
@al = internal alias float, getelementptr ([2 x [3 x float]], ptr @g, i32 0, i32 1, i32 1)
