; rules: spirv/wide-integer, spirv/float-type, spirv/vector-type, spirv/zero-length-array, spirv/bool-operation, spirv/aggregate-merge, spirv/array-alloca, spirv/function-pointer, spirv/inline-asm, spirv/variadic-function, spirv/call-signature, spirv/entry-point, spirv/address-space, spirv/address-space-cast, spirv/read-only-store, spirv/atomic-operation, spirv/unsupported-intrinsic, spirv/pointer-integer-cast, spirv/variable-pointer, spirv/missing-gep, spirv/type-punning, spirv/memory-intrinsic, spirv/external-linkage, spirv/recursion, spirv/irreducible-loop, spirv/workgroup-initializer, spirv/odd-integer, spirv/private-global, spirv/pointer-arithmetic
; What the back end rewrites by itself in a shader. Nothing is reported.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%pair = type { i32, float }

@pairs = hidden addrspace(10) global [4 x %pair] zeroinitializer
@one = internal addrspace(10) global %pair zeroinitializer
@colour = internal addrspace(10) global <4 x float> zeroinitializer
@tile = hidden addrspace(3) global [8 x i32] zeroinitializer

declare i32 @llvm.spv.flattened.thread.id.in.group()
declare void @never_called()

define hidden spir_func void @reset(ptr %p) {
  store i32 0, ptr %p
  ret void
}

define void @cs() #0 {
entry:
  %local = alloca i32
  %slot = alloca ptr
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  store ptr %local, ptr %slot
  %back = load ptr, ptr %slot
  call spir_func void @reset(ptr %back)
  store i32 %id, ptr addrspace(10) @one
  %rgb = load <3 x float>, ptr addrspace(10) @colour
  %red = extractelement <3 x float> %rgb, i32 0
  %pair = getelementptr %pair, ptr addrspace(10) @pairs, i32 %id
  %second = getelementptr i8, ptr addrspace(10) %pair, i32 4
  store float %red, ptr addrspace(10) %second
  %first = load i32, ptr addrspace(3) @tile
  %cell = getelementptr i32, ptr addrspace(3) @tile, i32 %id
  %plain = addrspacecast ptr addrspace(3) %cell to ptr
  store i32 %first, ptr %plain
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
