; rules: spirv/aggregate-merge
; fix: clean
; returns: 6
; A freeze, and a select with a constant arm.
target triple = "spirv64-unknown-unknown"

@pair = addrspace(1) global { i32, [1 x i32] } { i32 1, [1 x i32] [i32 6] }

define i32 @pick(i1 %c) {
  %x = load { i32, [1 x i32] }, ptr addrspace(1) @pair
  %f = freeze { i32, [1 x i32] } %x ; want warning spirv/aggregate-merge `%f.*i32.*\[1 x i32\]`
  %s = select i1 %c, { i32, [1 x i32] } %f, { i32, [1 x i32] } zeroinitializer ; want warning spirv/aggregate-merge `%s.*i32.*\[1 x i32\]`
  %r = extractvalue { i32, [1 x i32] } %s, 1, 0
  ret i32 %r
}

define i32 @main() {
  %r = call i32 @pick(i1 true)
  ret i32 %r
}
