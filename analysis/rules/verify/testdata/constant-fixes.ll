; rules: verify/constant
; fix: unsafe

define float @f(float %x, ptr %p) {
  %y = fmul float %x, 2 ; want verify/constant
  %z = fadd float %y, 0.1 ; want verify/constant
  store ptr 0, ptr %p ; want verify/constant
  store <2 x i32> 0, ptr %p ; want verify/constant
  ret float %z
}
