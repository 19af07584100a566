; rules: dxil/validator-version
; fix: unsafe
; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  ret void
}

!dx.valver = !{!0} ; want error dxil/validator-version "is 1.7"
!0 = !{i32 1, i32 7}
