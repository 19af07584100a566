; rules: dxil/i64-vector-index
; fix: clean
; Truncating 2^32 would make it lane 0.
target triple = "dxil-pc-shadermodel6.9-library"

define i32 @beyond(<2 x i32> %v) {
  %x = extractelement <2 x i32> %v, i64 4294967296 ; want warning dxil/i64-vector-index "%x.*i64"
  ret i32 %x
}
