; rules: dxil/entry-point, dxil/numthreads, dxil/wavesize
; fix: none
; A library holds any number of entries. Each has its own signature, group size and wave size.
target triple = "dxil-pc-shadermodel6.8-library"

declare i32 @elsewhere(i32) "hlsl.shader"="compute"

define void @miss(ptr %payload) "hlsl.shader"="miss" {
  ret void
}

define void @vertex(i32 %id) "hlsl.shader"="vertex" { ; want error dxil/entry-point "the vertex entry @vertex"
  ret void
}

define float @pixel() "hlsl.shader"="pixel" "hlsl.wavesize"="32,0,0" { ; want error dxil/entry-point "@pixel.*float", error dxil/wavesize "the wave size of @pixel is set"
  ret float 0.0
}

define void @deep_mesh() "hlsl.shader"="mesh" "hlsl.numthreads"="1,1,128" {
  ret void
}

define void @two_numbers() #0 "hlsl.numthreads"="8,8" "hlsl.wavesize"="32" { ; want error dxil/numthreads `@two_numbers.*"8,8,1"`, error dxil/wavesize `@two_numbers.*"32,0,0"`
  ret void
}

define void @zero() #0 "hlsl.numthreads"="8,0,1" "hlsl.wavesize"="0,0,0" { ; want error dxil/numthreads "the thread group.*@zero"
  ret void
}

define void @product_wraps() #0 "hlsl.numthreads"="65536,65536,1" "hlsl.wavesize"="16,64,32" { ; want error dxil/numthreads "the thread group.*@product_wraps"
  ret void
}

define void @backwards() #0 "hlsl.numthreads"="1,1,1" "hlsl.wavesize"="64,16,0" { ; want error dxil/wavesize "@backwards.*maximum.*minimum"
  ret void
}

define void @prefers_outside() #0 "hlsl.numthreads"="1,1,1" "hlsl.wavesize"="16,32,64" { ; want error dxil/wavesize "the wave size of @prefers_outside"
  ret void
}

attributes #0 = { "hlsl.shader"="compute" }
