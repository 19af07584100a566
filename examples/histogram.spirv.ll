; An OpenCL kernel that counts pixels into one of two histograms.
target triple = "spirv64-unknown-unknown"

define spir_kernel void @histogram(ptr addrspace(1) %pixels, ptr addrspace(1) %counts, ptr addrspace(1) %weights, i32 %weighted) {
entry:
  %total = load i32, ptr addrspace(1) %counts, align 4
  %scale = load float, ptr addrspace(1) %weights, align 4
  %byWeight = icmp ne i32 %weighted, 0
  %bins = select i1 %byWeight, ptr addrspace(1) %counts, ptr addrspace(1) %weights
  %pixel = load i32, ptr addrspace(1) %pixels, align 4
  %rgb = trunc i32 %pixel to i24
  %brighter = add i24 %rgb, 4210752
  %red = lshr i24 %brighter, 16
  %index = zext i24 %red to i64
  %bin = call spir_func ptr addrspace(1) @binAt(ptr addrspace(1) %bins, i64 %index)
  %old = atomicrmw add ptr addrspace(1) %bin, i32 1 monotonic, align 4
  ret void
}

define internal spir_func ptr addrspace(1) @binAt(ptr addrspace(1) %table, i64 %index) {
entry:
  %bin = getelementptr inbounds i32, ptr addrspace(1) %table, i64 %index
  ret ptr addrspace(1) %bin
}
