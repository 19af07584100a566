; rules: dxil/vector-op
; fix: unsafe
; A volatile access can only become several.
target triple = "dxil-pc-shadermodel6.6-compute"

@pair = internal addrspace(3) global [4 x i32] undef, align 8

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %p = getelementptr inbounds [4 x i32], ptr addrspace(3) @pair, i32 0, i32 %id
  store volatile <2 x i32> <i32 1, i32 2>, ptr addrspace(3) %p, align 4 ; want error dxil/vector-op "volatile"
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
