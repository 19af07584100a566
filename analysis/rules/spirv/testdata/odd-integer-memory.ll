; rules: spirv/odd-integer
; fix: clean
; returns: 255
; The store leaves the fourth byte alone, and the member is taken out of its struct.
; With the extension, llc forgets the capability for i8.
; unforeseen: llc
target triple = "spirv64-unknown-unknown"

define i32 @main() {
  %word = alloca i32
  store i32 -1, ptr %word
  store i24 0, ptr %word ; want warning spirv/odd-integer "compiled wrongly"
  %pair = load { i8, i4 }, ptr %word ; want warning spirv/odd-integer
  %low = extractvalue { i8, i4 } %pair, 0 ; want warning spirv/odd-integer
  %zero = zext i8 %low to i32
  %all = load i32, ptr %word
  %top = lshr i32 %all, 24
  %r = add i32 %top, %zero
  ret i32 %r
}
