; rules: dxil/atomic-op
; fix: none
; A resource has no sub, though groupshared memory has; a parameter may point to either.
target triple = "dxil-pc-shadermodel6.3-library"

@count = internal addrspace(3) global i32 undef, align 4

define void @lower(target("dx.RawBuffer", i32, 1, 0) %buffer, ptr %unknown) {
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %buffer, i32 0)
  %a = atomicrmw sub ptr %element, i32 1 monotonic, align 4 ; want error dxil/atomic-op "i32.*%element"
  %b = atomicrmw add ptr %element, i32 -1 monotonic, align 4
  %c = atomicrmw sub ptr addrspace(3) @count, i32 1 monotonic, align 4
  %d = atomicrmw add ptr %unknown, i32 1 monotonic, align 4
  ret void
}
