; rules: spirv/aggregate-merge
; fix: none
; Too many members, even if they are empty.
target triple = "spirv64-unknown-unknown"

define void @pick(i1 %c, ptr %p) {
  %huge = select i1 %c, [400 x i32] poison, [400 x i32] poison ; want warning spirv/aggregate-merge `%huge.*\[400 x i32\]`
  %empty = select i1 %c, [400 x {}] poison, [400 x {}] poison ; want warning spirv/aggregate-merge "%empty is a select of the aggregate"
  ret void
}
