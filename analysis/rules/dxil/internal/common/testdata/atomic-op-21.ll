; rules: dxil/atomic-op
; fix: clean
; llegal: llvm 21
; LLVM 21 writes only a cmpxchg of i32, on cells of that type, at an address that is no constant expression.
target triple = "dxil-pc-shadermodel6.6-compute"

@out = internal addrspace(3) global i32 undef, align 4
@sum = internal addrspace(3) global float undef, align 4
@bins = internal addrspace(3) global [4 x i32] undef, align 4

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %a = atomicrmw add ptr addrspace(3) getelementptr inbounds ([4 x i32], ptr addrspace(3) @bins, i32 0, i32 2), i32 %id seq_cst, align 4 ; want error dxil/atomic-op "writes no atomicrmw"
  %b = cmpxchg ptr addrspace(3) @sum, i32 0, i32 %a monotonic monotonic, align 4 ; want error dxil/atomic-op "@sum holds float"
  %c = cmpxchg ptr addrspace(3) @out, i32 0, i32 %a monotonic monotonic, align 4
  %r = extractvalue { i32, i1 } %b, 0
  store i32 %r, ptr addrspace(3) @out, align 4
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
