; rules: spirv/variable-pointer, spirv/pointer-integer-cast
; fix: clean
; returns: 18
; A pointer that steps to an end, and the distance that it went. llc 23 at -O2 removes the pointer by itself.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@at = internal addrspace(10) global i32 1
@row = internal addrspace(10) global [5 x i32] [i32 0, i32 1, i32 2, i32 3, i32 4]

define hidden i32 @main() {
entry:
  %end = getelementptr inbounds [5 x i32], ptr addrspace(10) @row, i32 0, i32 4
  %from = load i32, ptr addrspace(10) @at
  %start = getelementptr inbounds [5 x i32], ptr addrspace(10) @row, i32 0, i32 %from
  br label %loop

loop:
  %p = phi ptr addrspace(10) [ %start, %entry ], [ %next, %loop ] ; want warning spirv/variable-pointer "%p is a phi"
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %x = load i32, ptr addrspace(10) %p
  %more = add i32 %sum, %x
  %next = getelementptr inbounds i8, ptr addrspace(10) %p, i64 4
  %done = icmp eq ptr addrspace(10) %next, %end ; want warning spirv/variable-pointer "%done compares"
  br i1 %done, label %exit, label %loop

exit:
  %last = ptrtoint ptr addrspace(10) %p to i32 ; want warning spirv/pointer-integer-cast "of %p"
  %first = ptrtoint ptr addrspace(10) @row to i32 ; want warning spirv/pointer-integer-cast "of @row"
  %bytes = sub i32 %last, %first
  %r = add i32 %more, %bytes
  ret i32 %r
}

define void @cs() #0 {
  %r = call i32 @main()
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
