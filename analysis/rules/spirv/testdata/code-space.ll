; rules: spirv/address-space
; Space 9 comes with function pointers.
target triple = "spirv64-unknown-unknown"

define void @take(ptr addrspace(9) %f) { ; want error spirv/address-space "@take.*address space 9"
  ret void
}
