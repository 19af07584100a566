; rules: dxil/atomic-op
; fix: none
; llegal: llvm 21
; The validator misses a swap of 16 bits, and LLVM 21 forgets the flag for one of 64.
target triple = "dxil-pc-shadermodel6.6-compute"

@short = internal addrspace(3) global i16 undef, align 2
@long = internal addrspace(3) global i64 undef, align 8

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %a = cmpxchg ptr addrspace(3) @short, i16 0, i16 1 monotonic monotonic, align 2 ; want warning dxil/atomic-op "cmpxchg of i16"
  %b = cmpxchg ptr addrspace(3) @long, i64 0, i64 1 monotonic monotonic, align 8 ; want error dxil/atomic-op "flag for 64-bit"
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
