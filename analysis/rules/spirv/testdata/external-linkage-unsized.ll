; rules: spirv/external-linkage
; fix: none
; A variable of no size cannot be defined.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Unknown = type opaque

@outside = external addrspace(10) global %Unknown ; want error spirv/external-linkage "@outside is declared.*has a size"

define void @cs() #0 {
  store i32 1, ptr addrspace(10) @outside
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
