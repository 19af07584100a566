; rules: spirv/loop-hint
; fix: clean
; clang -O1 gives every loop this hint.
target triple = "spirv64-unknown-unknown"

define spir_func void @scan(ptr addrspace(1) %p, i1 %more) {
entry:
  br label %loop
loop:
  %now = load volatile i32, ptr addrspace(1) %p
  switch i32 %now, label %latch [ i32 1, label %done i32 5, label %reset ]
reset:
  store i32 2, ptr addrspace(1) %p
  br label %latch
latch:
  br i1 %more, label %loop, label %done, !llvm.loop !0 ; want warning spirv/loop-hint "%loop begins with a switch"
done:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
