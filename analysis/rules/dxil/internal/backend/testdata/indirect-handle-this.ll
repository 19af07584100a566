; rules: dxil/indirect-handle
; fix: clean
; llegal: llvm 21
; The handle is stored through a pointer that is kept in memory.
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-compute"

@buffer = internal global target("dx.RawBuffer", i32, 1, 0) poison

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %i = call i32 @llvm.dx.thread.id(i32 0)
  %this = alloca ptr
  store ptr @buffer, ptr %this
  %self = load ptr, ptr %this
  %bound = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr null)
  store target("dx.RawBuffer", i32, 1, 0) %bound, ptr %self
  %handle = load target("dx.RawBuffer", i32, 1, 0), ptr %self ; want error dxil/indirect-handle "%handle.*%self"
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %handle, i32 %i)
  store i32 1, ptr %p
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
