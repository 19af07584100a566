; rules: dxil/shader-model
; llegal: llvm 20,21,22
target triple = "dxil-pc-shadermodel6.9-library" ; want warning dxil/shader-model `6\.9 is not in LLVM 20 and 21,`
