; rules: dxil/indirect-handle
; fix: clean
; llegal: llvm 21
; clang copies a handle as an integer. A global that the function binds is left to the back end.
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-compute"

@first = internal global { target("dx.RawBuffer", i32, 1, 0) } poison, align 4
@second = internal global { target("dx.RawBuffer", i32, 1, 0) } poison, align 4

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %i = call i32 @llvm.dx.thread.id(i32 0)
  %local = alloca target("dx.RawBuffer", i32, 1, 0), align 4
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr null)
  store target("dx.RawBuffer", i32, 1, 0) %a, ptr @first, align 4
  %b = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, i1 false, ptr null)
  store target("dx.RawBuffer", i32, 1, 0) %b, ptr @second, align 4
  %b.bits = load i32, ptr @second, align 4
  store i32 %b.bits, ptr %local, align 4
  %copy = load target("dx.RawBuffer", i32, 1, 0), ptr %local, align 4 ; want error dxil/indirect-handle "%copy.*%local"
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %copy, i32 %i)
  store i32 1, ptr %p, align 4
  %direct = load target("dx.RawBuffer", i32, 1, 0), ptr @first, align 4
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %direct, i32 0)
  store i32 2, ptr %q, align 4
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
