; rules: spirv/type-punning
; fix: none
; The byte is written, and the rest of its word is still poison, so loading the word would give poison.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@word = internal addrspace(3) global i32 poison
@copy = internal addrspace(10) global i8 0

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  store i8 7, ptr addrspace(3) @word ; want error spirv/type-punning "store of i8"
  %byte = load i8, ptr addrspace(3) @word ; want error spirv/type-punning "load of i8"
  store i8 %byte, ptr addrspace(10) @copy
  ret void
}
