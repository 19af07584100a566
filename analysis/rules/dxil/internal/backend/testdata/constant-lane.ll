; rules: dxil/constant-lane
; fix: clean
; llegal: llvm 21
; A constant in a later lane is harmless, and so is a vector that is constant throughout.
target triple = "dxil-pc-shadermodel6.6-compute"

@name = private constant [4 x i8] c"Out\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %out = call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr @name)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", <2 x i32>, 1, 0) %out, i32 %id)
  %early = insertelement <2 x i32> <i32 7, i32 poison>, i32 %id, i32 1
  store <2 x i32> %early, ptr %p ; want error dxil/constant-lane "%early is stored"
  %late = insertelement <2 x i32> <i32 poison, i32 7>, i32 %id, i32 0
  store <2 x i32> %late, ptr %p
  store <2 x i32> <i32 1, i32 2>, ptr %p
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
