; rules: spirv/wide-integer
; With no function, llc writes no variable, so this is a warning.
target triple = "spirv64-unknown-unknown"

@wide = addrspace(1) global i128 0 ; want warning spirv/wide-integer "@wide.*i128"
