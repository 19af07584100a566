; rules: spirv/aggregate-merge
; fix: none
; Too many members, a pointer, and nothing at all.
target triple = "spirv64-unknown-unknown"

define void @pick(i1 %c, ptr %p) {
  %huge = select i1 %c, [400 x i32] poison, [400 x i32] poison ; want error spirv/aggregate-merge `%huge.*\[400 x i32\]`
  %pointer = select i1 %c, { ptr } poison, { ptr } zeroinitializer ; want error spirv/aggregate-merge "%pointer is a select"
  %empty = select i1 %c, [400 x {}] poison, [400 x {}] poison ; want error spirv/aggregate-merge "%empty is a select of the aggregate"
  ret void
}
