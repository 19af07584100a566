; rules: verify/attribute-value, verify/intrinsic
; fix: unsafe
; llegal: llvm 22

define double @f(double %x) strictfp "frame-pointer"="nonleaf" { ; want error verify/attribute-value "nonleaf"
  %y = call double @llvm.experimental.constrained.sqrt.f64(double %x, metadata !"round.nearest", metadata !"fpexcept.strict") ; want error verify/intrinsic "round.nearest"
  ret double %y
}
