; rules: spirv/unsupported-intrinsic
; llc gives the barrier semantics that Vulkan forbids.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @cs() #0 {
  call void @llvm.spv.group.memory.barrier.with.group.sync() ; want warning spirv/unsupported-intrinsic "call.*@llvm.spv.group.memory.barrier.with.group.sync"
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
