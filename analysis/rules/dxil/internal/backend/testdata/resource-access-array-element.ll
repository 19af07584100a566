; rules: dxil/resource-access
; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.6-compute"

%Row = type { [4 x i32] }

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %bare = call target("dx.RawBuffer", [4 x i32], 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr null) ; want error dxil/resource-access "%bare.*array"
  %wrapped = call target("dx.RawBuffer", %Row, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, i1 false, ptr null)
  %from = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", [4 x i32], 1, 0) %bare, i32 0)
  %to = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Row, 1, 0) %wrapped, i32 0)
  %x = load i32, ptr %from, align 4
  store i32 %x, ptr %to, align 4
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
