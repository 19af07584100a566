; rules: dxil/shader-model
; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.9-library" ; want error dxil/shader-model `6\.9 is not in LLVM 21`
