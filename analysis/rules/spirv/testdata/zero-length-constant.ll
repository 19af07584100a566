; rules: spirv/zero-length-array
; fix: none
; A constant GEP into the array cannot be cut, even within one that can.
target triple = "spirv64-unknown-unknown"
%F = type { i32, [0 x i32] }
@g = addrspace(1) global %F zeroinitializer
define i32 @f(i64 %i, ptr addrspace(1) %p) {
  %a = getelementptr %F, ptr addrspace(1) getelementptr (%F, ptr addrspace(1) @g, i64 0, i32 1, i64 2), i64 0, i32 1, i64 %i ; want error spirv/zero-length-array "%a"
  %r = load i32, ptr addrspace(1) %a
  ret i32 %r
}
