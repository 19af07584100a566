; rules: dxil/vector-op, dxil/i8, dxil/fneg
; fix: clean
; With typed pointers each lane needs a GEP, and a widened slot changes the type of its address.
target triple = "dxil-pc-shadermodel6.3-library"

define i32 @typed(<2 x float>* %p, i32 %x) {
  %slot = alloca i8, align 1 ; want dxil/i8
  %v = load <2 x float>, <2 x float>* %p, align 8, !nontemporal !0 ; want dxil/vector-op
  %n = fneg fast <2 x float> %v ; want dxil/vector-op, dxil/fneg
  store <2 x float> %n, <2 x float>* %p ; want dxil/vector-op
  store i8 -1, i8* %slot, align 1 ; want dxil/i8
  %b = load i8, i8* %slot, align 1 ; want dxil/i8
  %r = zext i8 %b to i32 ; want dxil/i8
  ret i32 %r
}

!0 = !{i32 1}
