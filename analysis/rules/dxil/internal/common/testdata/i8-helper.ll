; rules: dxil/i8
; fix: clean
; returns: 100
; A helper that only this module calls takes and returns i32, and an intrinsic on bytes is written out.
target triple = "dxil-pc-shadermodel6.3-library"

define internal i8 @cap(i8 %x) {
  %r = call i8 @llvm.umin.i8(i8 %x, i8 100) ; want error dxil/i8 "signature"
  ret i8 %r ; want error dxil/i8 "signature"
}

define i32 @main() {
  %byte = call i8 @cap(i8 -56) ; want error dxil/i8 "signature"
  %r = zext i8 %byte to i32 ; want warning dxil/i8 "zext %r uses i8"
  ret i32 %r
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
