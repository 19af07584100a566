; rules: spirv/pointer-arithmetic
; fix: clean
; returns: 44
; Indices whose sum leaves 32 bits, on the way to an element of the array.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@row = internal global [2 x i32] [i32 11, i32 22]

define internal i32 @wide_step(i32 %i, i32 %j, i64 %k) {
  %a = getelementptr [2 x i32], ptr @row, i32 0, i32 %i
  %b = getelementptr i32, ptr %a, i32 %j ; want warning spirv/pointer-arithmetic "%j.*%a"
  %c = getelementptr i32, ptr %b, i64 %k ; want warning spirv/pointer-arithmetic "%k.*%b"
  %v = load i32, ptr %c
  ret i32 %v
}

define internal i32 @far_address_escapes(i32 %i, i64 %bytes) {
  %a = getelementptr [2 x i32], ptr @row, i32 0, i32 %i
  %b = getelementptr i32, ptr %a, i32 2 ; want warning spirv/pointer-arithmetic "GEP steps by 2 from %a"
  %c = getelementptr i8, ptr %b, i64 %bytes
  %v = load i32, ptr %c
  ret i32 %v
}

define hidden i32 @main() {
  %x = call i32 @wide_step(i32 2147483647, i32 2, i64 -2147483648)
  %y = call i32 @far_address_escapes(i32 2147483647, i64 -8589934592)
  %r = add i32 %x, %y
  ret i32 %r
}
