; rules: opt/adjacent-loads
; fix: unsafe
; returns: 13
; With typed pointers the wide load needs a bitcast, and the lower address a byte GEP of its own.
@data = global [4 x i16] [i16 1, i16 7, i16 20, i16 99], align 8

define i32 @difference(i16* %p) {
  %here = load i16, i16* %p, align 2 ; want hint opt/adjacent-loads "%here.*%p.*i32"
  %q = getelementptr i16, i16* %p, i64 -1
  %before = load i16, i16* %q
  %d = sub i16 %here, %before
  %r = zext i16 %d to i32
  ret i32 %r
}

define i8 @undone(i16* %word) {
  %bytes = bitcast i16* %word to i8*
  %low = load i8, i8* %bytes, align 2 ; want hint opt/adjacent-loads "%low.*%word.*i16"
  %next = getelementptr i8, i8* %bytes, i64 1
  %high = load i8, i8* %next, align 1
  %r = xor i8 %low, %high
  ret i8 %r
}

define i32 @main() {
  %r = call i32 @difference(i16* getelementptr ([4 x i16], [4 x i16]* @data, i64 0, i64 2))
  ret i32 %r
}
