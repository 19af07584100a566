; rules: dxil/intrinsic-stage
; In a library the stage is the entry's, and derivatives reach compute shaders only with shader model 6.6.
target triple = "dxil-pc-shadermodel6.3-library"

define void @count() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %id = call i32 @llvm.dx.thread.id.in.group(i32 0)
  call void @llvm.dx.discard(i1 true) ; want error dxil/intrinsic-stage "llvm.dx.discard needs the stage"
  %slope = call float @llvm.dx.ddy.fine.f32(float 1.0) ; want error dxil/intrinsic-stage "llvm.dx.ddy.fine needs derivatives"
  ret void
}

define void @place() "hlsl.shader"="vertex" {
  call void @llvm.dx.group.memory.barrier.with.group.sync() ; want error dxil/intrinsic-stage "llvm.dx.group.memory.barrier.with.group.sync"
  %slope = call float @llvm.dx.ddy.fine.f32(float 1.0) ; want error dxil/intrinsic-stage "llvm.dx.ddy.fine needs the stage"
  ret void
}

define void @helper() {
  call void @llvm.dx.discard(i1 true)
  %dot = call i32 @llvm.dx.dot4add.i8packed(i32 0, i32 1, i32 2) ; want error dxil/intrinsic-stage "llvm.dx.dot4add.i8packed needs"
  ret void
}
