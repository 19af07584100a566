; rules: dxil/integer-width
; fix: clean
; returns: 25
; The high half of a product of 128 bits.
target triple = "dxil-pc-shadermodel6.3-library"

define i32 @high(i64 %a) {
  %x = zext i64 %a to i128 ; want error dxil/integer-width "uses i128"
  %square = mul i128 %x, %x ; want error dxil/integer-width "uses i128"
  %top = lshr i128 %square, 64 ; want error dxil/integer-width "uses i128"
  %r = trunc i128 %top to i32 ; want error dxil/integer-width "uses i128"
  ret i32 %r
}

define i32 @main() {
  %r = call i32 @high(i64 21474836480)
  ret i32 %r
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
