; rules: spirv/aggregate-store
; fix: clean
; returns: 7
; Constants and a loaded struct are stored member by member. A promoted alloca and a loaded array pass.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%pair = type { i8, [2 x i32] }

@one = internal addrspace(10) global %pair zeroinitializer
@two = internal addrspace(10) global %pair zeroinitializer
@text = internal addrspace(10) global [2 x i8] zeroinitializer
@copy = internal addrspace(10) global [2 x i8] zeroinitializer

define hidden i32 @main() {
  %slot = alloca [2 x i32]
  store [2 x i32] zeroinitializer, ptr %slot
  store %pair { i8 1, [2 x i32] [i32 2, i32 7] }, ptr addrspace(10) @one, align 16 ; want warning spirv/aggregate-store "%pair.*@one"
  %whole = load %pair, ptr addrspace(10) @one
  store %pair %whole, ptr addrspace(10) @two ; want error spirv/aggregate-store "%pair.*@two"
  store [2 x i8] c"\FFa", ptr addrspace(10) @text ; want warning spirv/aggregate-store `\[2 x i8\].*@text`
  %bytes = load [2 x i8], ptr addrspace(10) @text
  store [2 x i8] %bytes, ptr addrspace(10) @copy
  %last = getelementptr %pair, ptr addrspace(10) @two, i32 0, i32 1, i32 1
  %r = load i32, ptr addrspace(10) %last
  ret i32 %r
}

define void @cs() #0 {
  %r = call i32 @main()
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
