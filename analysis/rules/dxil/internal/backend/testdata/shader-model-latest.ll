; rules: dxil/shader-model
; judge: LLVM 21 writes 6.x as 0.0
; 6.x means the last model that the release has.
target triple = "dxil-pc-shadermodel6.x-library"
