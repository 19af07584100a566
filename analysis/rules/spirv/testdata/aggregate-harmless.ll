; rules: spirv/aggregate-merge
; The phis and freezes of aggregates that llc compiles.
target triple = "spirv64-unknown-unknown"

define i1 @overflows(i32 %x) {
entry:
  %sum = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 1)
  %pinned = freeze { i32, i1 } %sum
  %carry = extractvalue { i32, i1 } %pinned, 1
  br i1 %carry, label %other, label %join
other:
  %product = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 3)
  br label %join
join:
  %either = phi { i32, i1 } [ %sum, %entry ], [ %product, %other ]
  %r = extractvalue { i32, i1 } %either, 1
  ret i1 %r
}

define void @idle(ptr %p) {
  %x = load { i32, float }, ptr %p
  %unused = freeze { i32, float } %x
  ret void
}

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32)
