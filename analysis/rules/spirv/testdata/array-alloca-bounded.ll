; rules: spirv/array-alloca
; fix: clean
; A count that a mask bounds.
target triple = "spirv64-unknown-unknown"

define void @scratch(i32 %x) {
  %last = and i32 %x, 7
  %count = add i32 %last, 1
  %slots = alloca i32, i32 %count ; want error spirv/array-alloca "%slots.*%count"
  store volatile i32 1, ptr %slots
  ret void
}
