; rules: spirv/atomic-operation, spirv/relaxed-atomic
; fix: clean
; Nothing else can reach private memory, or that of a workgroup of one invocation.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@cell = internal addrspace(3) global i32 poison
@own = internal addrspace(10) global i32 0

define void @cs() #0 {
  %a = atomicrmw add ptr addrspace(10) @own, i32 1 seq_cst ; want error spirv/atomic-operation "atomicrmw add on @own.*private"
  %b = atomicrmw add ptr addrspace(3) @cell, i32 %a syncscope("workgroup") monotonic ; want warning spirv/relaxed-atomic "fails in llc 23, but not in llc 22"
  %pair = cmpxchg ptr addrspace(3) @cell, i32 %b, i32 7 acq_rel monotonic ; want error spirv/atomic-operation "cmpxchg of i32"
  %c = extractvalue { i32, i1 } %pair, 0
  store atomic i32 %c, ptr addrspace(3) @cell syncscope("device") unordered, align 4 ; want warning spirv/relaxed-atomic "store on @cell is unordered"
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
