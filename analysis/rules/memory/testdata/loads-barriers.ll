; rules: opt/adjacent-loads
; A later load may not move above a call, a fence, an atomic, a store that may alias, or the start of its block.
@data = global [2 x i8] zeroinitializer
@same = alias i8, ptr @data

declare void @may_not_return() memory(none)

define void @call(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 1
  %a = load i8, ptr %p
  call void @may_not_return()
  %b = load i8, ptr %q
  ret void
}

define void @ordered(ptr noalias %p, ptr noalias %flag) {
  %q = getelementptr i8, ptr %p, i64 1
  %a = load i8, ptr %p
  fence acquire
  %b = load i8, ptr %q
  %set = load atomic i8, ptr %flag acquire, align 1
  %c = load i8, ptr %p
  %old = atomicrmw add ptr %flag, i8 1 acquire
  %d = load i8, ptr %q
  store volatile i8 0, ptr %flag
  %e = load i8, ptr %p
  ret void
}

define void @unknown_base(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 1
  %a = load i8, ptr %p
  store i8 0, ptr getelementptr (i8, ptr @data, i64 1)
  %b = load i8, ptr %q
  ret void
}

define void @through_alias() {
  %a = load i8, ptr getelementptr (i8, ptr @data, i64 1)
  store i8 0, ptr @same
  %b = load i8, ptr @data
  ret void
}

define void @variable_index(ptr noalias %p, i64 %i) {
  %q = getelementptr i8, ptr %p, i64 1
  %any = getelementptr i8, ptr %p, i64 %i
  %a = load i8, ptr %p
  store i8 0, ptr %any
  %b = load i8, ptr %q
  ret void
}

define void @blocks(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 1
  %a = load i8, ptr %p
  br label %next
next:
  %b = load i8, ptr %q
  ret void
cycle:
  %self = getelementptr i8, ptr %self, i64 1
  %cast = bitcast ptr %cast to ptr
  %c = load i8, ptr %self
  %d = load i8, ptr %cast
  ret void
}

; The global @0 is not the parameter %0.
@0 = global [2 x i8] zeroinitializer

define void @numbered(ptr %0) {
  %a = load i8, ptr %0
  %b = load i8, ptr getelementptr (i8, ptr @0, i64 1)
  ret void
}
