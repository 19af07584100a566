; rules: spirv/atomic-operation
; fix: unsafe
; An unknown scope is replaced, and a known one kept.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@count = internal addrspace(3) global i32 poison

define void @cs() #0 {
  %a = atomicrmw add ptr addrspace(3) @count, i32 1 syncscope("all_svm_devices") acquire, align 4 ; want error spirv/atomic-operation "atomicrmw on @count has the scope"
  %b = atomicrmw add ptr addrspace(3) @count, i32 1 syncscope("subgroup") seq_cst ; want error spirv/atomic-operation "atomicrmw on @count is seq_cst"
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
