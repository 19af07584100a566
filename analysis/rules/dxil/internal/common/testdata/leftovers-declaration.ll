; rules: dxil/unused-declaration, dxil/external-function
; llegal: llvm 21
; The back end deletes a declaration that nothing uses, or that only a deleted function does.
target triple = "dxil-pc-shadermodel6.6-library"

declare void @spare()
declare void @elsewhere()

define internal void @dead() {
  call void @elsewhere()
  ret void
}
