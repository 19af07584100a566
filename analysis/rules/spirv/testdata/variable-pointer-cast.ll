; rules: spirv/variable-pointer
; The cast vanishes, so the argument keeps its storage class.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@cell = internal addrspace(10) global i32 0

define internal void @clear(ptr %p) {
  store i32 0, ptr %p
  ret void
}

define void @cs() #0 {
  %plain = addrspacecast ptr addrspace(10) @cell to ptr
  call void @clear(ptr %plain) ; want error spirv/variable-pointer "@clear.*%plain"
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
