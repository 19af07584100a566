; rules: dxil/vector-op, dxil/dynamic-vector-index
; Shader model 6.9 has native vectors.
target triple = "dxil-pc-shadermodel6.9-library"

@acc = internal global <4 x float> zeroinitializer, align 16

define float @step(<4 x float> %v, i32 %lane) {
  %old = load <4 x float>, ptr @acc, align 16
  %new = fadd <4 x float> %old, %v
  store <4 x float> %new, ptr @acc, align 16
  %x = extractelement <4 x float> %new, i32 %lane
  ret float %x
}
