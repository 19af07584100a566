; rules: spirv/nested-aggregate, spirv/aggregate-merge
; fix: clean
; returns: 12
; A member that is an aggregate is returned, and changed in a loop. One that is only stored passes.
target triple = "spirv64-unknown-unknown"

%ray = type { [2 x i32], i32 }

define [2 x i32] @origin(%ray %r) {
  %xy = extractvalue %ray %r, 0 ; want error spirv/nested-aggregate `%xy.*\[2 x i32\]`
  ret [2 x i32] %xy
}

define void @save(%ray %r, ptr %p) {
  %xy = extractvalue %ray %r, 0
  store [2 x i32] %xy, ptr %p
  ret void
}

define i32 @main() {
entry:
  br label %loop
loop:
  %r = phi %ray [ { [2 x i32] [i32 1, i32 3], i32 0 }, %entry ], [ %next, %loop ] ; want warning spirv/aggregate-merge "%r is a phi"
  %xy = extractvalue %ray %r, 0 ; want warning spirv/nested-aggregate "but not in llc 23"
  %y = extractvalue [2 x i32] %xy, 1
  %twice = add i32 %y, %y
  %next = insertvalue %ray %r, i32 %twice, 0, 1
  %more = icmp ult i32 %twice, 10
  br i1 %more, label %loop, label %done
done:
  %last = call [2 x i32] @origin(%ray %next)
  %result = extractvalue [2 x i32] %last, 1
  ret i32 %result
}
