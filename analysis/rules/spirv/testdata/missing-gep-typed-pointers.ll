; rules: spirv/missing-gep
; fix: clean
; llc reads a constant GEP of zeros as its base, but a typed pointer must still point to what it is indexed as.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@tile = internal addrspace(3) global [4 x i32] undef
@rows = internal addrspace(3) global [2 x [2 x i32]] undef

define void @cs() #0 {
  store i32 1, i32 addrspace(3)* getelementptr inbounds ([4 x i32], [4 x i32] addrspace(3)* @tile, i32 0, i32 0) ; want warning spirv/missing-gep `\[4 x i32\]`
  %row = load [2 x i32], [2 x i32] addrspace(3)* getelementptr inbounds ([2 x [2 x i32]], [2 x [2 x i32]] addrspace(3)* @rows, i32 0, i32 0) ; want error spirv/missing-gep `\[2 x \[2 x i32\]\]`
  %x = extractvalue [2 x i32] %row, 1
  store i32 %x, i32 addrspace(3)* getelementptr inbounds ([4 x i32], [4 x i32] addrspace(3)* @tile, i32 0, i32 1)
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
