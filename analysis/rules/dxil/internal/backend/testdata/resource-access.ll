; rules: dxil/resource-access
; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.6-compute"

@name = private constant [2 x i8] c"b\00"

declare void @elsewhere(ptr)

define void @misuse() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %i = call i32 @llvm.dx.thread.id(i32 0)
  %in = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr @name)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 0, 0) %in, i32 %i)
  %x = load i32, ptr %p
  store i32 %x, ptr %p ; want error dxil/resource-access "%in, which is read-only"
  %q = getelementptr i32, ptr %p, i32 %i ; want error dxil/resource-access "step by the variable %i"
  call void @elsewhere(ptr %p) ; want error dxil/resource-access "%p.*no call"
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
