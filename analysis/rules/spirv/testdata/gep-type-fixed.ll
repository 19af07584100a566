; rules: spirv/gep-type
; fix: clean
; returns: 137
; GEPs whose leading zeros the optimizer deleted, as instructions and as a constant.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%record = type { [4 x i32], float }

@record = internal addrspace(10) global %record { [4 x i32] [i32 1, i32 2, i32 3, i32 4], float 0.0 }
@lanes = internal addrspace(10) global <4 x i32> <i32 10, i32 20, i32 30, i32 40>
@pairs = internal addrspace(10) global [2 x { i32, i32 }] [{ i32, i32 } { i32 0, i32 100 }, { i32, i32 } zeroinitializer]
@at = internal addrspace(10) global i32 2

define hidden i32 @main() {
  %i = load i32, ptr addrspace(10) @at
  %element = getelementptr inbounds i32, ptr addrspace(10) @record, i32 %i ; want error spirv/gep-type "i32.*@record"
  %lane = getelementptr i32, ptr addrspace(10) @lanes, i32 %i ; want error spirv/gep-type "i32.*@lanes"
  %field = getelementptr inbounds { i32, i32 }, ptr addrspace(10) @pairs, i32 0, i32 1 ; want error spirv/gep-type "i32.*@pairs"
  %a = load i32, ptr addrspace(10) %element
  %b = load i32, ptr addrspace(10) %lane
  %c = load i32, ptr addrspace(10) %field
  %d = load i32, ptr addrspace(10) getelementptr (i32, ptr addrspace(10) @record, i32 3) ; want error spirv/gep-type "i32.*@record"
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %r = add i32 %ab, %cd
  ret i32 %r
}

define void @cs() #0 {
  %r = call i32 @main()
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
