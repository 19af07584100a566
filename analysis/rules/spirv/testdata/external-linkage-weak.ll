; rules: spirv/external-linkage
; fix: unsafe
; Hiding a weak declaration would not do for llc 23, so it is defined like any other.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@maybe = extern_weak addrspace(10) global i32 ; want error spirv/external-linkage "@maybe is declared"

define void @cs() #0 {
  store i32 1, ptr addrspace(10) @maybe
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
