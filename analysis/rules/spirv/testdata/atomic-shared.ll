; rules: spirv/atomic-operation, spirv/relaxed-atomic
; fix: none
; With other invocations about, a shader's cmpxchg has no substitute, and no atomicrmw suits both releases.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@cell = internal addrspace(3) global i32 poison

define void @cs() #0 {
  %a = atomicrmw add ptr addrspace(3) @cell, i32 1 syncscope("workgroup") monotonic ; want warning spirv/relaxed-atomic "name the LLVM release"
  %b = atomicrmw add ptr addrspace(3) @cell, i32 1 syncscope("workgroup") acq_rel ; want warning spirv/atomic-operation "name the LLVM release"
  %pair = cmpxchg ptr addrspace(3) @cell, i32 %a, i32 %b acq_rel monotonic ; want error spirv/atomic-operation "cmpxchg of i32.*to mend it"
  ret void
}

attributes #0 = { "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" }
