; rules: dxil/external-function
; fix: unsafe
target triple = "dxil-pc-shadermodel6.6-library"

define void @both() {
  call void @linked()
  call void @concealed()
  ret void
}

declare void @linked()
declare hidden void @concealed() ; want error dxil/external-function "@concealed is hidden"
