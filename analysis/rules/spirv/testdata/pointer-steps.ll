; rules: spirv/pointer-arithmetic, spirv/byte-offset
; fix: clean
; returns: 50
; A step from an element moves into the index of that element.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@row = internal addrspace(10) global [6 x i32] [i32 1, i32 2, i32 4, i32 8, i32 16, i32 32]
@at = internal addrspace(10) global i32 2

define hidden i32 @main() {
  %i = load i32, ptr addrspace(10) @at
  %short = trunc i32 %i to i16
  %this = getelementptr inbounds [6 x i32], ptr addrspace(10) @row, i32 0, i32 %i
  %before = getelementptr inbounds i32, ptr addrspace(10) %this, i32 -1 ; want warning spirv/pointer-arithmetic "GEP steps by -1 from %this"
  %twice = getelementptr i32, ptr addrspace(10) %this, i16 %short ; want warning spirv/pointer-arithmetic "%short.*%this"
  %after = getelementptr inbounds i8, ptr addrspace(10) %twice, i32 4 ; want error spirv/byte-offset "offset of 4 bytes from %twice"
  %a = load i32, ptr addrspace(10) %before
  %b = load i32, ptr addrspace(10) %twice
  %c = load i32, ptr addrspace(10) %after
  %ab = add i32 %a, %b
  %r = add i32 %ab, %c
  ret i32 %r
}

define void @cs() #0 {
  %r = call i32 @main()
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
