; rules: dxil/infinite-loop
; fix: clean
target triple = "dxil-pc-shadermodel6.6-library"

@ticks = internal addrspace(3) global i32 undef

define i32 @count(i1 %left) { ; want error dxil/infinite-loop "%spin.*@count"
entry:
  br i1 %left, label %spin, label %wait

spin:
  %n = phi i32 [ 0, %entry ], [ %next, %spin ]
  %next = add i32 %n, 1
  store i32 %next, ptr addrspace(3) @ticks
  br label %spin

wait:
  br label %wait
}
