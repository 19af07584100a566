; rules: verify/undefined-name
; fix: unsafe

@total = global i32 0

define i32 @nearest(i32 %count, float %coun) {
  %a = add i32 %cout, 1 ; want verify/undefined-name
  %b = add i32 %cout, %a
  store i32 %b, ptr @totl ; want verify/undefined-name
  ret i32 %b
}

define float @declare(ptr %p) {
  %x = call spir_func float @measure(ptr %p, i32 1) ; want verify/undefined-name
  call void (ptr, ...) @log(ptr %p, float %x) ; want verify/undefined-name
  ret float %x
}
