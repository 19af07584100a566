; Fixes, waivers and the page of a rule.
target triple = "dxil-pc-shadermodel6.3-library"

define float @f(float %x) {
  %a = alloca [2 x float]
  store float %x, ptr %a
;  ^ actions Waive
;  ^ actions Fix all
;                ^ hover
  ; llegal: ignore dxil/i8
  %y = load float, ptr %a
;       ^ actions Waive
  %z = fneg float %y
;       ^ actions Unsafe
  ret float %z
;  ^ actions Apply
}
