; rules: spirv/type-punning
; fix: unsafe
; A store to a part of a word in workgroup memory may race, and a struct has no bytes between its fields.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@words = internal addrspace(3) global [4 x i32] poison
@spaced = internal addrspace(10) global { i16, i32 } zeroinitializer

define void @cs() #0 {
  %i = call i32 @llvm.spv.flattened.thread.id.in.group()
  %byte = getelementptr inbounds i8, ptr addrspace(3) @words, i32 %i
  store i8 7, ptr addrspace(3) %byte ; want error spirv/type-punning "store of i8"
  store i64 1, ptr addrspace(10) @spaced, align 4 ; want error spirv/type-punning "store of i64"
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
