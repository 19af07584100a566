; rules: dxil/entry-point, dxil/numthreads, dxil/wavesize
; fix: none
; A library holds any number of entries. Each has its own signature, group size and wave size.
target triple = "dxil-pc-shadermodel6.8-library"

declare i32 @elsewhere(i32) "hlsl.shader"="compute"

define void @miss(ptr %payload) "hlsl.shader"="miss" {
  ret void
}

define void @vertex(i32 %id) "hlsl.shader"="vertex" { ; want dxil/entry-point
  ret void
}

define float @pixel() "hlsl.shader"="pixel" "hlsl.wavesize"="32,0,0" { ; want dxil/entry-point, dxil/wavesize
  ret float 0.0
}

define void @deep_mesh() "hlsl.shader"="mesh" "hlsl.numthreads"="1,1,128" {
  ret void
}

define void @two_numbers() #0 "hlsl.numthreads"="8,8" "hlsl.wavesize"="32" { ; want dxil/numthreads, dxil/wavesize
  ret void
}

define void @zero() #0 "hlsl.numthreads"="8,0,1" "hlsl.wavesize"="0,0,0" { ; want dxil/numthreads
  ret void
}

define void @product_wraps() #0 "hlsl.numthreads"="65536,65536,1" "hlsl.wavesize"="16,64,32" { ; want dxil/numthreads
  ret void
}

define void @backwards() #0 "hlsl.numthreads"="1,1,1" "hlsl.wavesize"="64,16,0" { ; want dxil/wavesize
  ret void
}

define void @prefers_outside() #0 "hlsl.numthreads"="1,1,1" "hlsl.wavesize"="16,32,64" { ; want dxil/wavesize
  ret void
}

attributes #0 = { "hlsl.shader"="compute" }
