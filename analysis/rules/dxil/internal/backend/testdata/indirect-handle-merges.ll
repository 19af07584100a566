; rules: dxil/indirect-handle, dxil/ambiguous-resource
; fix: clean
; llegal: llvm 21
; A phi of three resources, and one that is chosen as an integer for a counter.
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-compute"

@first = internal global target("dx.RawBuffer", i32, 1, 0) poison, align 4
@second = internal global target("dx.RawBuffer", i32, 1, 0) poison, align 4

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
entry:
  %i = call i32 @llvm.dx.thread.id(i32 0)
  %local = alloca target("dx.RawBuffer", i32, 1, 0), align 4
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr null)
  store target("dx.RawBuffer", i32, 1, 0) %a, ptr @first, align 4
  %d = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, i1 false, ptr null)
  store target("dx.RawBuffer", i32, 1, 0) %d, ptr @second, align 4
  switch i32 %i, label %join [ i32 0, label %zero
                               i32 1, label %one ]
zero:
  %b = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, i1 false, ptr null)
  br label %join
one:
  %c = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, i1 false, ptr null)
  br label %join
join:
  %any = phi target("dx.RawBuffer", i32, 1, 0) [ %a, %entry ], [ %b, %zero ], [ %c, %one ]
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %any, i32 %i)
  store i32 1, ptr %p, align 4 ; want error dxil/ambiguous-resource "%p may stand for"
  %low = icmp ult i32 %i, 4
  %a.bits = load i32, ptr @first, align 4
  %d.bits = load i32, ptr @second, align 4
  %bits = select i1 %low, i32 %a.bits, i32 %d.bits
  store i32 %bits, ptr %local, align 4
  %chosen = load target("dx.RawBuffer", i32, 1, 0), ptr %local, align 4 ; want error dxil/indirect-handle "%chosen.*%local"
  %count = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %chosen, i8 1)
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %a, i32 0)
  store i32 %count, ptr %q, align 4
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
