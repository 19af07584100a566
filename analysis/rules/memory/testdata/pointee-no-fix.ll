; rules: spirv/pointee-mismatch
; fix: none
; No cast can be written to an unsized type, after the invoke that defines its operand, or after a musttail call.
target triple = "spirv64-unknown-unknown"

@whole = global i32 0
@real = global float 0.0

declare i32 @personality(...)

define ptr @address(i1 %c) {
  ret ptr @real
}

define i1 @code() {
  %same = icmp eq ptr @address, @whole ; want warning spirv/pointee-mismatch "%same.*@address"
  ret i1 %same
}

define ptr @edge(i1 %c) personality ptr @personality {
entry:
  br i1 %c, label %join, label %try
try:
  %r = invoke ptr @address(i1 %c) to label %join unwind label %pad
pad:
  %caught = landingpad i32 cleanup
  unreachable
join:
  %p = phi ptr [ @whole, %entry ], [ %r, %try ] ; want warning spirv/pointee-mismatch "%p.*@whole"
  ret ptr %p
}

define ptr @tail(i1 %c) {
  br i1 %c, label %own, label %pass
own:
  ret ptr @whole
pass:
  %r = musttail call ptr @address(i1 %c)
  ret ptr %r ; want warning spirv/pointee-mismatch "%r.*float.*@tail"
}
