; rules: dxil/resource-access
; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.6-compute"

@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %out = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr @name)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %out, i32 0)
  %byte = load i8, ptr %p ; want error dxil/resource-access "accesses i8"
  %x = zext i8 %byte to i32
  store i32 %x, ptr %p
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
