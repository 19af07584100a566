; rules: dxil/entry-point, dxil/wavesize
; fix: none
; The stage must be the triple's, and shader model 6.5 has no wave size.
target triple = "dxil-pc-shadermodel6.5-pixel"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" "hlsl.wavesize"="32,0,0" { ; want error dxil/entry-point `@main.*"compute".*"pixel"`, error dxil/wavesize "the wave size of @main needs shader"
  ret void
}
