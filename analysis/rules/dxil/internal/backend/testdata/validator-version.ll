; rules: dxil/validator-version
; fix: clean
target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" { ; want error dxil/validator-version "@main has no !dx.valver"
  ret void
}
