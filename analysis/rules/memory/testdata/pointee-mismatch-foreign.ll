; rules: spirv/pointee-mismatch
; fix: none
; A cast to i128 would be laid out as words by the fix for that type, and then be made again without end.
target triple = "spirv64-unknown-unknown"

define void @f(ptr %wide, ptr %real, i1 %c) {
  %x = load atomic i128, ptr %wide monotonic, align 16
  store float 1.0, ptr %real
  %p = select i1 %c, ptr %wide, ptr %real ; want warning spirv/pointee-mismatch
  store i8 0, ptr %p
  ret void
}
