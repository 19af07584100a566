; rules: spirv/sunk-address
; fix: clean
; A variable index stays where it is, and the offset from an alloca leads back to its member.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@row = internal addrspace(10) global [4 x i32] zeroinitializer

define void @cs() #0 {
entry:
  %own = alloca [4 x i32]
  %i = load i32, ptr addrspace(10) getelementptr inbounds (i8, ptr addrspace(10) @row, i64 4)
  %fixed = getelementptr inbounds [4 x i32], ptr addrspace(10) @row, i32 0, i32 2
  %moving = getelementptr inbounds [4 x i32], ptr addrspace(10) @row, i32 0, i32 %i
  %local = getelementptr inbounds [4 x i32], ptr %own, i32 0, i32 2
  %small = icmp ult i32 %i, 4
  br i1 %small, label %write, label %done

write:
  %x = load i32, ptr addrspace(10) %fixed ; want warning spirv/sunk-address "load.*from @row"
  store i32 %i, ptr addrspace(10) %fixed ; want warning spirv/sunk-address "store.*from @row"
  store i32 %x, ptr addrspace(10) %moving
  store i32 %x, ptr %local
  br label %done

done:
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
