; rules: dxil/parameter
; fix: clean
; Before LLVM 12, byval need not name the type that is copied.
target triple = "dxil-pc-shadermodel6.3-library"

define internal i32 @bump(i32* byval %p) { ; want warning dxil/parameter "byval of i32"
  store i32 1, i32* %p, align 4
  %x = load i32, i32* %p, align 4
  ret i32 %x
}

define i32 @f() {
  %a = alloca i32, align 4
  %x = call i32 @bump(i32* byval %a)
  ret i32 %x
}
