; rules: spirv/loop-address
; fix: clean
; Only an innermost loop is reduced, and only an index that is linear in its counter.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@row = internal addrspace(10) global [64 x i32] zeroinitializer

define void @cs() #0 {
entry:
  br label %outer

outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  br label %inner

inner:
  %j = phi i32 [ 0, %outer ], [ %j.next, %inner ]
  %mirror = xor i32 %j, 5
  %from = getelementptr inbounds [64 x i32], ptr addrspace(10) @row, i32 0, i32 %mirror
  %x = load i32, ptr addrspace(10) %from
  %to = getelementptr inbounds [64 x i32], ptr addrspace(10) @row, i32 0, i32 %j ; want warning spirv/loop-address "%j of %to.*it fails in llc 22 and 23 at -O2"
  store i32 %x, ptr addrspace(10) %to
  %low = and i32 %j, 15
  %near = getelementptr inbounds [64 x i32], ptr addrspace(10) @row, i32 0, i32 %low ; want warning spirv/loop-address "%low of %near.*may fail"
  store i32 %i, ptr addrspace(10) %near
  %j.next = add nuw nsw i32 %j, 1
  %again = icmp ult i32 %j.next, 8
  br i1 %again, label %inner, label %latch

latch:
  %cell = getelementptr inbounds [64 x i32], ptr addrspace(10) @row, i32 0, i32 %i
  store i32 1, ptr addrspace(10) %cell
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %i.next, 4
  br i1 %more, label %outer, label %done

done:
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
