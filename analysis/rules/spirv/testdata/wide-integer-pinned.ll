; rules: spirv/wide-integer
; fix: none
; Others decide these types, or see how many accesses there are.
; llc 23 refuses the atomic store even with the extension.
; unforeseen: llc 23
target triple = "spirv64-unknown-unknown"

declare void @elsewhere(i128)

define spir_kernel void @run(i128 %n, ptr addrspace(1) %p) { ; want error spirv/wide-integer "to mend it"
  call void @elsewhere(i128 1) ; want error spirv/wide-integer "to mend it"
  store atomic i128 2, ptr addrspace(1) %p monotonic, align 16 ; want error spirv/wide-integer "to mend it"
  store volatile i128 3, ptr addrspace(1) %p ; want error spirv/wide-integer
  ret void
}
