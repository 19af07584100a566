; rules: spirv/call-signature, spirv/function-pointer
; An ignored result, and a variadic call with just the fixed arguments.
target triple = "spirv64-unknown-unknown"

define i32 @one(i32 %x) {
  ret i32 1
}

define void @user() {
  call void @one(i32 1)
  %r = call i32 (i32, ...) @one(i32 1)
  ret void
}
