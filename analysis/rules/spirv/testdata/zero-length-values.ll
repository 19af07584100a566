; rules: spirv/zero-length-array
; fix: clean
; returns: 5
; Values, signatures and constants change together, and the fields keep their numbers.
target triple = "spirv64-unknown-unknown"

define internal { [0 x i32], i32 } @next({ [0 x i32], i32 } %x) { ; want error spirv/zero-length-array "@next"
  %old = extractvalue { [0 x i32], i32 } %x, 1
  %new = add i32 %old, 1
  %r = insertvalue { [0 x i32], i32 } %x, i32 %new, 1
  ret { [0 x i32], i32 } %r
}

define i32 @main() {
  %pair = call { [0 x i32], i32 } @next({ [0 x i32], i32 } { [0 x i32] [], i32 4 }) ; want error spirv/zero-length-array "%pair"
  %r = extractvalue { [0 x i32], i32 } %pair, 1
  ret i32 %r
}
