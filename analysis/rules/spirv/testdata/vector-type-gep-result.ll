; rules: spirv/vector-type
; No operand spells the vector of pointers that the GEP gives, and llc fails on it before it drops unused code.
target triple = "spirv64-unknown-unknown"

define void @spread(ptr %base) {
  %lanes = getelementptr i32, ptr %base, <2 x i32> <i32 5, i32 9> ; want error spirv/vector-type "%lanes uses <2 x ptr>"
  ret void
}
