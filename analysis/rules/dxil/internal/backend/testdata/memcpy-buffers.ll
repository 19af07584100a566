; rules: dxil/memcpy, dxil/pointer-merge
; fix: clean
; llegal: llvm 21
; Elements of a buffer are copied member by member, from a select of two.
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-compute"

%Row = type <{ i32, <2 x float> }>

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %i = call i32 @llvm.dx.thread.id(i32 0)
  %rows = call target("dx.RawBuffer", %Row, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr null)
  %to = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Row, 1, 0) %rows, i32 %i)
  %even = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Row, 1, 0) %rows, i32 8)
  %odd = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Row, 1, 0) %rows, i32 9)
  %low = trunc i32 %i to i1
  %from = select i1 %low, ptr %odd, ptr %even ; want error dxil/pointer-merge "%from.*into a resource"
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %to, ptr align 4 %from, i32 12, i1 false) ; want error dxil/memcpy "%from to %to"
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
