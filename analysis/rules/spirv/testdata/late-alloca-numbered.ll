; rules: spirv/late-alloca
; fix: clean
; A number is no name for the moved value.
target triple = "spir64-unknown-unknown"

define spir_func i32 @stage(i32 %0) {
  br label %2
2:
  %3 = alloca i32 ; want error spirv/late-alloca "%3"
  store i32 %0, ptr %3
  %4 = load i32, ptr %3
  ret i32 %4
}
