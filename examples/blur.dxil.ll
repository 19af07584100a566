; A compute shader that blurs one row of a tile, as it reaches LLVM's DirectX back end.
target triple = "dxil-pc-shadermodel6.6-compute"

@tile = internal addrspace(3) global [8 x [8 x float]] undef, align 4

define void @main() #0 {
entry:
  %row = call i32 @llvm.dx.thread.id.in.group(i32 0)
  %taps = alloca [4 x float], align 4
  store float 2.500000e-01, ptr %taps, align 4
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ 0.000000e+00, %entry ], [ %total, %loop ]
  %cell = getelementptr inbounds [8 x [8 x float]], ptr addrspace(3) @tile, i32 0, i32 %row, i32 %i
  %texel = load float, ptr addrspace(3) %cell, align 4
  %first = load float, ptr %taps, align 4
  %weighted = fmul float %texel, %first
  %total = fadd float %sum, %weighted
  %next = add nuw i32 %i, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %loop, label %done

done:
  store float %total, ptr addrspace(3) %cell, align 4
  ret void
}

declare i32 @llvm.dx.thread.id.in.group(i32)

attributes #0 = { "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" }

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
