; rules: dxil/indirect-call
; fix: clean
; returns: 42
; Each function that the select may choose gets a call of its own.
target triple = "dxil-pc-shadermodel6.3-library"

define internal i32 @keep(i32 %x) {
  ret i32 %x
}

define internal i32 @double(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

define i32 @apply(i1 %twice, i32 %x) {
  %f = select i1 %twice, ptr @double, ptr @keep
  %r = call i32 %f(i32 %x) ; want error dxil/indirect-call "call through %f"
  ret i32 %r
}

define i32 @main() {
  %r = call i32 @apply(i1 true, i32 21)
  ret i32 %r
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
