; rules: spirv/gep-type, spirv/pointer-arithmetic, spirv/byte-offset
; fix: clean
; An index that may run on into the next row is divided, and one that may reach either field branches.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@grid = internal addrspace(10) global [2 x [4 x i32]] zeroinitializer
@pair = internal addrspace(10) global { i32, i32 } zeroinitializer
@at = internal addrspace(10) global i32 5

define void @cs() #0 {
  %i = load i32, ptr addrspace(10) @at
  %flat = getelementptr i32, ptr addrspace(10) @grid, i32 %i ; want error spirv/gep-type "i32.*@grid"
  store i32 1, ptr addrspace(10) %flat
  %corner = getelementptr [2 x [4 x i32]], ptr addrspace(10) @grid, i32 0, i32 1, i32 1
  %next = getelementptr i32, ptr addrspace(10) %corner, i32 %i ; want warning spirv/pointer-arithmetic "%i.*%corner"
  store i32 1, ptr addrspace(10) %next
  %inside = getelementptr i8, ptr addrspace(10) @grid, i32 6 ; want error spirv/byte-offset "offset of 6 bytes from @grid"
  store i8 1, ptr addrspace(10) %inside
  %somewhere = getelementptr i8, ptr addrspace(10) @pair, i32 %i ; want error spirv/byte-offset "%i.*@pair"
  store i32 1, ptr addrspace(10) %somewhere
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
