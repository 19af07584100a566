; rules: spirv/zero-gep
; fix: clean
; llc mends a load that loses its GEP, but not a second GEP. An optnone function keeps both.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@tagged = internal addrspace(10) global { [2 x i32], i32 } zeroinitializer

define hidden void @spared(i32 %i) noinline optnone {
  %items = getelementptr inbounds { [2 x i32], i32 }, ptr addrspace(10) @tagged, i32 0, i32 0
  %item = getelementptr inbounds [2 x i32], ptr addrspace(10) %items, i32 0, i32 %i
  store i32 1, ptr addrspace(10) %item
  ret void
}

define void @cs() #0 {
  %head = getelementptr inbounds { [2 x i32], i32 }, ptr addrspace(10) @tagged, i32 0, i32 0, i32 0
  %i = load i32, ptr addrspace(10) %head
  %items = getelementptr inbounds { [2 x i32], i32 }, ptr addrspace(10) @tagged, i32 0, i32 0 ; want warning spirv/zero-gep "%items.*fails in llc 22 and 23 at -O2"
  %item = getelementptr inbounds [2 x i32], ptr addrspace(10) %items, i32 0, i32 %i
  store i32 1, ptr addrspace(10) %item
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
