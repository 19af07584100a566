; rules: dxil/out-of-bounds, dxil/division-by-zero
; fix: unsafe
; A chain of GEPs may step back inside its array, and the validator checks neither a constant GEP nor a remainder.
target triple = "dxil-pc-shadermodel6.6-library"

@table = internal global [4 x i32] zeroinitializer

define i32 @faults(i32 %x) {
  %taps = alloca [4 x i32]
  %past = getelementptr [4 x i32], ptr %taps, i32 0, i32 4 ; want error dxil/out-of-bounds "%past is at byte 16"
  store i32 %x, ptr %past
  %end = getelementptr [4 x i32], ptr %taps, i32 1
  %last = getelementptr i32, ptr %end, i32 -1
  store i32 %x, ptr %last
  %folded = getelementptr inbounds [4 x i32], ptr @table, i32 0, i32 9 ; want warning dxil/out-of-bounds "%folded is at byte 36"
  store i32 %x, ptr %folded
  %q = sdiv i32 %x, 0 ; want error dxil/division-by-zero "%x by 0"
  %r = urem i32 %q, 0
  ret i32 %r
}
