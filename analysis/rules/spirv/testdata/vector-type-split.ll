; rules: spirv/vector-type
; llc splits these long vectors, so each finding is a warning.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@matrix = internal addrspace(10) global [6 x i32] zeroinitializer
@at = internal addrspace(10) global i32 0

define void @cs() #0 {
  %slot = alloca <6 x i32> ; want warning spirv/vector-type "%slot.*<6 x i32>"
  %m = load <6 x i32>, ptr addrspace(10) @matrix ; want warning spirv/vector-type "%m.*<6 x i32>"
  store <6 x i32> %m, ptr %slot ; want warning spirv/vector-type "store uses <6 x i32>"
  %again = load <6 x i32>, ptr %slot ; want warning spirv/vector-type "%again.*<6 x i32>"
  %twice = add <6 x i32> %again, %m ; want warning spirv/vector-type "%twice.*<6 x i32>"
  %last = extractelement <6 x i32> %twice, i32 5 ; want warning spirv/vector-type "%last.*<6 x i32>"
  %one = insertelement <1 x i32> poison, i32 %last, i32 0
  %splat = shufflevector <1 x i32> %one, <1 x i32> poison, <2 x i32> zeroinitializer
  %x = extractelement <2 x i32> %splat, i32 1
  store i32 %x, ptr addrspace(10) @at
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
