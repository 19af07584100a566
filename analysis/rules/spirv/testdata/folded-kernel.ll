; rules: spirv/wide-integer, spirv/address-space-cast
; LLVM evaluates these casts while parsing.
target triple = "spirv64-unknown-unknown"

define void @literals(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  store i32 trunc (i128 5 to i32), ptr addrspace(1) %p
  store ptr addrspace(4) addrspacecast (ptr addrspace(2) poison to ptr addrspace(4)), ptr addrspace(1) %q
  ret void
}
