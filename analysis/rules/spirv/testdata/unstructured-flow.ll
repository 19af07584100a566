; rules: spirv/unstructured-flow
; fix: clean
; A loop under two nested branches that share their meeting point, and an address that must be computed again.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@row = internal addrspace(3) global [4 x i32] undef

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
entry:
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %on = icmp ult i32 %id, 100
  br i1 %on, label %small, label %done
small:
  %none = icmp ult i32 %id, 2
  br i1 %none, label %done, label %loop ; want warning spirv/unstructured-flow "%small branches into arms.*may fail"
loop:
  %i = phi i32 [ 2, %small ], [ %next, %again ]
  %last = icmp eq i32 %i, %id
  br i1 %last, label %done, label %body
body:
  %slot = and i32 %id, 3
  %at = getelementptr inbounds [4 x i32], ptr addrspace(3) @row, i32 0, i32 %slot
  %x = load volatile i32, ptr addrspace(3) %at
  %hit = icmp eq i32 %x, %i
  br i1 %hit, label %found, label %again
again:
  %next = add i32 %i, 1
  br label %loop
found:
  store volatile i32 0, ptr addrspace(3) %at
  br label %done
done:
  ret void
}

declare i32 @llvm.spv.flattened.thread.id.in.group()
