; rules: dxil/vector-op
; fix: none
; llegal: llvm 23
; Bytes and pointers cannot be shifted, so a cast that changes the number of their lanes is not split.
target triple = "dxil-pc-shadermodel6.3-library"

define <2 x b32> @halves(b64 %word) {
  %halves = bitcast b64 %word to <2 x b32> ; want error dxil/vector-op "<2 x b32>.*only numbers"
  ret <2 x b32> %halves
}
