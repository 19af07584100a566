; rules: dxil/resource-access, dxil/vector-op
; fix: clean
; llegal: llvm 21
; The optimizer reads the last of four bools as one bit.
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-compute"

@out = internal addrspace(3) global i32 undef, align 4
@name = private constant [4 x i8] c"Out\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %in = call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr @name)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", <4 x i32>, 1, 0) %in, i32 %id)
  %bools = load <128 x i1>, ptr %p, align 16 ; want error dxil/resource-access "accesses <128 x i1>"
  %last = extractelement <128 x i1> %bools, i32 96
  %r = zext i1 %last to i32
  store i32 %r, ptr addrspace(3) @out, align 4
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
