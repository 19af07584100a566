; rules: spirv/aggregate-merge
; fix: none
; Too many members, a pointer, and nothing at all.
target triple = "spirv64-unknown-unknown"

define void @pick(i1 %c, ptr %p) {
  %huge = select i1 %c, [400 x i32] poison, [400 x i32] poison ; want spirv/aggregate-merge
  %pointer = select i1 %c, { ptr } poison, { ptr } zeroinitializer ; want spirv/aggregate-merge
  %empty = select i1 %c, [400 x {}] poison, [400 x {}] poison ; want spirv/aggregate-merge
  ret void
}
