; rules: spirv/byte-offset
; fix: clean
; returns: 42
; Indices as LLVM 23 writes them. llc 23 takes the first, but moves the last above its base.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@at = internal addrspace(10) global i32 1
@row = internal addrspace(10) global [4 x i32] [i32 1, i32 2, i32 3, i32 4]
@grid = internal addrspace(10) global [2 x [2 x i32]] [[2 x i32] [i32 10, i32 20], [2 x i32] [i32 30, i32 40]]

define hidden i32 @main() {
  %loaded = load i32, ptr addrspace(10) @at
  %i = and i32 %loaded, 1
  %cell = getelementptr inbounds [4 x i8], ptr addrspace(10) @row, i32 %i ; want warning spirv/byte-offset "%i times 4 bytes.*fails in llc 22, but"
  %x = load i32, ptr addrspace(10) %cell
  %line = getelementptr inbounds [2 x [2 x i32]], ptr addrspace(10) @grid, i32 0, i32 %i
  %corner = getelementptr inbounds [4 x i8], ptr addrspace(10) %line, i32 %i ; want error spirv/byte-offset "from %line"
  %y = load i32, ptr addrspace(10) %corner
  %sum = add i32 %x, %y
  ret i32 %sum
}

define void @cs() #0 {
  %r = call i32 @main()
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
