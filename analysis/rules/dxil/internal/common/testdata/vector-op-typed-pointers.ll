; rules: dxil/vector-op, dxil/i8, dxil/fneg
; fix: clean
; With typed pointers each lane needs a GEP, and a widened slot changes the type of its address.
target triple = "dxil-pc-shadermodel6.3-library"

define i32 @typed(<2 x float>* %p, i32 %x) {
  %slot = alloca i8, align 1 ; want warning dxil/i8 "%slot.*i8"
  %v = load <2 x float>, <2 x float>* %p, align 8, !nontemporal !0 ; want warning dxil/vector-op "%v.*<2 x float>"
  %n = fneg fast <2 x float> %v ; want warning dxil/fneg "%n.*<2 x float>", warning dxil/vector-op "%n.*<2 x float>"
  store <2 x float> %n, <2 x float>* %p ; want warning dxil/vector-op "store works on <2 x float>, but DXIL"
  store i8 -1, i8* %slot, align 1 ; want warning dxil/i8 "store uses i8, but DXIL has no 8-bit"
  %b = load i8, i8* %slot, align 1 ; want warning dxil/i8 "%b.*i8"
  %r = zext i8 %b to i32 ; want warning dxil/i8 "%r.*i8"
  ret i32 %r
}

!0 = !{i32 1}
