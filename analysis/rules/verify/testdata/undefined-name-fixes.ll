; rules: verify/undefined-name
; fix: unsafe

@total = global i32 0

define i32 @nearest(i32 %count, float %coun) {
  %a = add i32 %cout, 1 ; want error verify/undefined-name "%cout is not defined"
  %b = add i32 %cout, %a
  store i32 %b, ptr @totl ; want error verify/undefined-name "@totl is not defined"
  ret i32 %b
}

define float @declare(ptr %p) {
  %x = call spir_func float @measure(ptr %p, i32 1) ; want error verify/undefined-name "@measure is not defined"
  call void (ptr, ...) @log(ptr %p, float %x) ; want error verify/undefined-name "@log is not defined"
  ret float %x
}
