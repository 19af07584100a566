; rules: spirv/atomic-operation
; llegal: llvm 23
; llc 23 has a barrier to stand for a fence, and takes acquire and release.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@cell = internal addrspace(3) global i32 poison

define void @cs() #0 {
  %a = atomicrmw add ptr addrspace(3) @cell, i32 1 seq_cst ; want error spirv/atomic-operation "has the scope of the whole system"
  fence syncscope("workgroup") release ; want error spirv/atomic-operation "fence in a shader"
  %b = load atomic i32, ptr addrspace(3) @cell syncscope("subgroup") seq_cst, align 4 ; want error spirv/atomic-operation "load on @cell is seq_cst"
  store i32 %b, ptr addrspace(3) @cell
  ret void
}

attributes #0 = { "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" }
