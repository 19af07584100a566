; rules: verify/undefined-name

target triple = "dxil-ms-dx"

define float @needs_declaration(float %x) {
  %y = call float @llvm.fabs.f32(float %x) ; want error verify/undefined-name "@llvm.fabs.f32 is not defined"
  ret float %y
}
