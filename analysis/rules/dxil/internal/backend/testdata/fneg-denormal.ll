; rules: dxil/fneg
; fix: clean
; Where denormals are flushed, fsub is no negation even without NaNs.
target triple = "dxil-pc-shadermodel6.3-library"

define float @flushed(float %x) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %r = fneg nnan float %x ; want warning dxil/fneg "%r.*float"
  ret float %r
}

define double @only_floats(float %x, double %y) #0 {
  %single = fneg fast float %x ; want warning dxil/fneg "%single.*float"
  %double = fneg fast double %y ; want warning dxil/fneg "%double.*double"
  ret double %double
}

define float @kept(float %x) "denormal-fp-math"="preserve-sign" "denormal-fp-math-f32"="ieee,ieee" {
  %r = fneg nnan float %x ; want warning dxil/fneg "%r.*float"
  ret float %r
}

attributes #0 = { "denormal-fp-math-f32"="dynamic" }
