; rules: spirv/missing-gep, spirv/type-punning
; fix: clean
; returns: 3
; Members that a byte offset or a vector access leaves too shallow.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%matrix = type { [4 x i32] }

@matrix = internal addrspace(10) global %matrix { [4 x i32] [i32 1, i32 2, i32 3, i32 4] }
@tagged = internal addrspace(10) global { i32, [2 x i32] } zeroinitializer

define hidden i32 @main() {
  %all = load <4 x i32>, ptr addrspace(10) @matrix, align 4 ; want warning spirv/missing-gep "<4 x i32>.*@matrix"
  %third = extractelement <4 x i32> %all, i32 2
  %items = getelementptr inbounds i8, ptr addrspace(10) @tagged, i32 4
  store i32 %third, ptr addrspace(10) %items ; want warning spirv/missing-gep "i32.*%items"
  %r = load i32, ptr addrspace(10) %items
  ret i32 %r
}

define void @cs() #0 {
  %r = call i32 @main()
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
