; rules: dxil/groupshared-size
; fix: none
; A global counts once however it is reached, an unused one is free, and a padded vector counts only its lanes.
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-library"

@points = internal addrspace(3) global [2500 x <3 x float>] undef, align 16
@unused = internal addrspace(3) global [8192 x float] undef, align 4

define internal void @ping() {
  call void @pong()
  ret void
}

define internal void @pong() {
  store float 0.0, ptr addrspace(3) @points, align 4
  call void @ping()
  ret void
}

define void @compute() "hlsl.shader"="compute" {
  store float 1.0, ptr addrspace(3) @points, align 4
  call void @pong()
  ret void
}

define void @mesh() "hlsl.shader"="mesh" { ; want error dxil/groupshared-size "the mesh entry @mesh uses 30000"
  call void @ping()
  ret void
}

define void @pixel() "hlsl.shader"="pixel" {
  ret void
}
