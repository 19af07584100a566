; rules: spirv/atomic-operation
; fix: unsafe
; A pointer is exchanged as an integer.
target triple = "spirv64-unknown-unknown"

define spir_kernel void @push(ptr addrspace(1) %head, ptr addrspace(1) %node) {
  %old = atomicrmw xchg ptr addrspace(1) %head, ptr addrspace(1) %node acq_rel ; want warning spirv/atomic-operation "atomicrmw xchg of ptr"
  %pair = cmpxchg ptr addrspace(1) %head, ptr addrspace(1) %node, ptr addrspace(1) %old seq_cst acquire ; want warning spirv/atomic-operation "cmpxchg of ptr"
  %found = extractvalue { ptr addrspace(1), i1 } %pair, 0
  store i8 1, ptr addrspace(1) %found
  ret void
}
