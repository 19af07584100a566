; rules: spirv/zero-length-array
; fix: none
; The argument has its size from the array, so the fix is unsafe.
target triple = "spirv64-unknown-unknown"
%F = type { i32, [0 x i32] }
define i8 @b(ptr byval({ i8, [0 x i64], i8 }) %p) { ; want error spirv/zero-length-array "@b"
  %q = getelementptr i8, ptr %p, i64 8
  %r = load i8, ptr %q
  ret i8 %r
}
define i32 @f(i64 %i, ptr addrspace(1) %p) {
  %a = getelementptr %F, ptr addrspace(1) %p, i64 0, i32 1, i64 %i ; want error spirv/zero-length-array "%a"
  %r = load i32, ptr addrspace(1) %a
  ret i32 %r
}
