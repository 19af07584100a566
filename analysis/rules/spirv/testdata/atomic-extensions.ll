; rules: spirv/atomic-operation
; fix: none
; A half needs two extensions, and one fix enables both. llc 23 has no cmpxchg of its size.
target triple = "spirv64-unknown-unknown"

define void @add(ptr addrspace(1) %p, half %x) {
  %old = atomicrmw fadd ptr addrspace(1) %p, half %x monotonic ; want error spirv/atomic-operation "atomicrmw fadd of half"
  ret void
}
