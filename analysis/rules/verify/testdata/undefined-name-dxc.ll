; rules: verify/undefined-name

target triple = "dxil-ms-dx"

define float @needs_declaration(float %x) {
  %y = call float @llvm.fabs.f32(float %x) ; want verify/undefined-name
  ret float %y
}
