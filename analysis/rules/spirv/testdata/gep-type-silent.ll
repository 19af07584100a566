; rules: spirv/gep-type, spirv/byte-offset, spirv/pointer-arithmetic, spirv/type-punning, spirv/missing-gep
; What llc adjusts by itself, and pointers whose pointee is not known.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@row = internal addrspace(10) global [4 x i32] zeroinitializer
@pairs = internal addrspace(10) global [4 x { i32, float }] zeroinitializer
@at = internal addrspace(10) global i32 1

define hidden void @through(ptr %p) {
  %second = getelementptr { i32, i32 }, ptr %p, i32 0, i32 1
  store i32 1, ptr %second
  ret void
}

define void @cs() #0 {
  %i = load i32, ptr addrspace(10) @at
  %open = getelementptr [0 x i32], ptr addrspace(10) @row, i32 0, i32 %i
  store i32 1, ptr addrspace(10) %open
  %bytes = shl i32 %i, 3
  %pair = getelementptr i8, ptr addrspace(10) @pairs, i32 %bytes
  %second = getelementptr i8, ptr addrspace(10) %pair, i32 4
  store float 1.0, ptr addrspace(10) %second
  %all = load <4 x i32>, ptr addrspace(10) @row
  store <4 x i32> %all, ptr addrspace(10) @row
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
