; rules: spirv/function-pointer
; Taking a function's address and calling through a pointer are both refused.
target triple = "spirv64-unknown-unknown"

define internal i32 @one() {
  ret i32 1
}

define i32 @dispatch(ptr %f, ptr %slot) {
  %n = ptrtoint ptr @one to i64 ; want error spirv/function-pointer "%n.*@one"
  store i64 %n, ptr %slot
  %a = call i32 %f() ; want error spirv/function-pointer "indirect call through %f"
  %b = call i32 @one()
  %r = add i32 %a, %b
  ret i32 %r
}
