; rules: verify/constant
; fix: unsafe

define float @f(float %x, ptr %p) {
  %y = fmul float %x, 2 ; want error verify/constant "2 is an integer, but float is needed here"
  %z = fadd float %y, 0.1 ; want warning verify/constant "float cannot hold 0.1 exactly"
  store ptr 0, ptr %p ; want error verify/constant "0 is an integer, but ptr is needed here"
  store <2 x i32> 0, ptr %p ; want error verify/constant "0 is an integer, but <2 x i32> is needed here"
  ret float %z
}
