; rules: verify/numbering
; fix: clean

target triple = "dxil-ms-dx"

define i32 @gap(i32 %x) {
  %2 = add i32 %x, 1 ; want error verify/numbering "expected %1, found %2"
  %4 = add i32 %2, 1
  ret i32 %4
}
