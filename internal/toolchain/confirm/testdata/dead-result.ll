; llc drops %bad once nothing reads it, and folds it if its operands are constants.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%pair = type { i32, [2 x i32] }

@in = internal addrspace(3) global %pair poison
@out = internal addrspace(3) global i32 poison

define internal i32 @square(i32 %x) {
  %y = mul i32 %x, %x
  ret i32 %y
}

define void @main() #0 {
entry:
  %p = getelementptr %pair, ptr addrspace(3) @in, i32 0, i32 1, i32 1
  %x = load i32, ptr addrspace(3) %p
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %sum = phi i32 [ 1, %entry ], [ %merged, %latch ]
  switch i32 %i, label %latch [
    i32 1, label %odd
    i32 3, label %odd
  ]

odd:
  %bad = call i32 @llvm.usub.sat.i32(i32 %sum, i32 %x)
  %squared = call i32 @square(i32 %bad)
  br label %latch

latch:
  %merged = phi i32 [ %sum, %loop ], [ %squared, %odd ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %x
  br i1 %more, label %loop, label %done

done:
  store i32 %merged, ptr addrspace(3) @out
  ret void
}

declare i32 @llvm.usub.sat.i32(i32, i32)

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
