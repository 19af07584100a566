; rules: spirv/truncated-extension
; fix: clean
; returns: 53
; Only a zero extension to less than the first width is reported.
target triple = "spirv64-unknown-unknown"

define i32 @parts(i64 %x, i32 %y) {
  %byte = trunc i64 %x to i8
  %unsigned = zext i8 %byte to i32 ; want warning spirv/truncated-extension "%unsigned extends %byte.*i64.*llc 22"
  %signed = sext i8 %byte to i32
  %bit = trunc i64 %x to i1
  %odd = zext i1 %bit to i32 ; want warning spirv/truncated-extension "%odd extends %bit"
  %small = trunc i32 %y to i8
  %same = zext i8 %small to i32
  %sum = add i32 %unsigned, %signed
  %more = add i32 %sum, %odd
  %r = add i32 %more, %same
  ret i32 %r
}

define i32 @main() {
  %r = call i32 @parts(i64 273, i32 18)
  ret i32 %r
}
