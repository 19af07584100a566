; rules: dxil/fneg
; fix: clean
; Where denormals are flushed, fsub is no negation even without NaNs.
target triple = "dxil-pc-shadermodel6.3-library"

define float @flushed(float %x) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %r = fneg nnan float %x ; want dxil/fneg
  ret float %r
}

define double @only_floats(float %x, double %y) #0 {
  %single = fneg fast float %x ; want dxil/fneg
  %double = fneg fast double %y ; want dxil/fneg
  ret double %double
}

define float @kept(float %x) "denormal-fp-math"="preserve-sign" "denormal-fp-math-f32"="ieee,ieee" {
  %r = fneg nnan float %x ; want dxil/fneg
  ret float %r
}

attributes #0 = { "denormal-fp-math-f32"="dynamic" }
