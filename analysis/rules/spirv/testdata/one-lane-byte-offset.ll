; rules: spirv/type-punning, spirv/vector-type
; The optimizer's one-lane load through a GEP is compiled as a scalar.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@row = internal addrspace(3) global [8 x i32] undef
@cell = internal addrspace(3) global i32 undef

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %one = load <1 x i32>, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @row, i64 12) ; want warning spirv/vector-type "must rewrite"
  %x = extractelement <1 x i32> %one, i32 0
  store i32 %x, ptr addrspace(3) @cell
  ret void
}
