; rules: spirv/aggregate-merge, spirv/array-alloca, spirv/zero-length-array, spirv/builtin-support
; These stop llc when they are merely unused, but it drops unreachable blocks first. So each finding is a warning.
target triple = "spirv64-unknown-unknown"

declare spir_func i32 @_Z11bit_reversej(i32)

define void @early(i32 %n, i1 %c) {
  ret void
never:
  %pair = select i1 %c, { i32, i32 } zeroinitializer, { i32, i32 } poison ; want warning spirv/aggregate-merge "%pair.*i32"
  %many = alloca i32, i32 %n ; want warning spirv/array-alloca "%many.*%n"
  %open = alloca { i32, [0 x i32] } ; want warning spirv/zero-length-array `%open.*i32.*\[0 x i32\]`
  %mirror = call spir_func i32 @_Z11bit_reversej(i32 %n)
  ret void
}
