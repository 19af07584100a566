; rules: dxil/precision-cast
; fix: none
; Without dx.nativelowprec only the cast of 32 bits is legal.
target triple = "dxil-pc-shadermodel6.3-library"

define i32 @bits(half %h, float %f) {
  %short = bitcast half %h to i16 ; want error dxil/precision-cast "%short casts half to i16"
  %long = bitcast float %f to i32
  ret i32 %long
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
