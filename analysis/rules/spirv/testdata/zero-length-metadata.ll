; rules: spirv/zero-length-array
; fix: none
; A node spells the struct's fields.
target triple = "spirv64-unknown-unknown"
%F = type { i32, [0 x i32] }
define i32 @f(i64 %i, ptr addrspace(1) %p) {
  %a = getelementptr %F, ptr addrspace(1) %p, i64 0, i32 1, i64 %i ; want error spirv/zero-length-array "%a"
  %r = load i32, ptr addrspace(1) %a
  ret i32 %r
}
!n = !{!0}
!0 = !{%F { i32 1, [0 x i32] zeroinitializer }}
