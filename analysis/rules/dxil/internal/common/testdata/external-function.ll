; rules: dxil/external-function
target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  call void @elsewhere()
  ret void
}

declare void @elsewhere() ; want error dxil/external-function "@elsewhere has no body"
declare void @unused()

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
