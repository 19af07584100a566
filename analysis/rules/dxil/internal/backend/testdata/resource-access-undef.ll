; rules: dxil/resource-access
; fix: clean
target triple = "dxil-pc-shadermodel6.6-compute"

@name = private constant [2 x i8] c"b\00"

define void @fill() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %i = call i32 @llvm.dx.thread.id(i32 0)
  %out = call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr @name)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", <2 x i32>, 1, 0) %out, i32 %i)
  store <2 x i32> <i32 1, i32 poison>, ptr %p ; want error dxil/resource-access "poison to %out"
  store <2 x i32> undef, ptr %p ; want error dxil/resource-access "undef to %out"
  store <2 x i32> zeroinitializer, ptr %p
  %half = insertelement <2 x i32> poison, i32 %i, i32 0
  store <2 x i32> %half, ptr %p ; want error dxil/resource-access "poison to %out"
  %whole = insertelement <2 x i32> %half, i32 %i, i32 1
  store <2 x i32> %whole, ptr %p
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
