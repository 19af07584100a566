; rules: dxil/indirect-handle, dxil/ambiguous-resource, dxil/pointer-merge
; fix: clean
; llegal: llvm 21
; Either store may be the last.
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
entry:
  %i = call i32 @llvm.dx.thread.id(i32 0)
  %local = alloca target("dx.RawBuffer", i32, 1, 0)
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr null)
  %b = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, i1 false, ptr null)
  store target("dx.RawBuffer", i32, 1, 0) %a, ptr %local
  %low = icmp ult i32 %i, 4
  br i1 %low, label %then, label %join
then:
  store target("dx.RawBuffer", i32, 1, 0) %b, ptr %local
  br label %join
join:
  %handle = load target("dx.RawBuffer", i32, 1, 0), ptr %local ; want error dxil/indirect-handle "%handle.*%local"
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %handle, i32 %i)
  store i32 1, ptr %p
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
