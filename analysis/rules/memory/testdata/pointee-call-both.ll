; rules: spirv/pointee-mismatch
; fix: clean
; returns: 3
; Two arguments and two uses of the result disagree. That is one finding, and one fix.
target triple = "spirv64-unknown-unknown"

define ptr @swap(ptr %a, ptr %b) {
  %x = load i32, ptr %a
  store i32 %x, ptr %b
  ret ptr %b
}

define i32 @main() {
  %from = alloca float
  %to = alloca <2 x i16>
  store i32 196609, ptr %from
  %p = call ptr @swap(ptr %from, ptr %to) ; want warning spirv/pointee-mismatch "%from.*float.*@swap"
  store i16 2, ptr %p
  %high = getelementptr i16, ptr %p, i32 1
  %v = load i16, ptr %high
  %r = zext i16 %v to i32
  ret i32 %r
}
