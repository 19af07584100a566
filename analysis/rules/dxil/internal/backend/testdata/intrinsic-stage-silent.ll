; rules: dxil/intrinsic-stage
; Shader model 6.6 gives derivatives to compute shaders.
target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %slope = call float @llvm.dx.ddy.fine.f32(float 1.0)
  %dot = call i32 @llvm.dx.dot4add.i8packed(i32 0, i32 1, i32 2)
  ret void
}
