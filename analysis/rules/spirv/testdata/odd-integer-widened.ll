; rules: spirv/odd-integer
; fix: clean
; returns: 4
; The sum wraps at 24 bits before and after.
target triple = "spirv64-unknown-unknown"

define i32 @next(i32 %x) {
  %t = trunc i32 %x to i24 ; want warning spirv/odd-integer "%t.*i24"
  %n = add i24 %t, 5 ; want warning spirv/odd-integer "%n.*i24"
  %r = zext i24 %n to i32 ; want warning spirv/odd-integer "%r.*i24"
  %high = lshr i32 %r, 20
  %sum = add i32 %r, %high
  ret i32 %sum
}

define i32 @main() {
  %r = call i32 @next(i32 16777215)
  ret i32 %r
}
