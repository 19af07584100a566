; rules: dxil/pointer-merge
; llegal: llvm 21
; fix: clean
target triple = "dxil-pc-shadermodel6.6-library"

@count = internal global i32 3

define i1 @isMissing(i1 %c) {
  %p = select i1 %c, ptr @count, ptr null ; want error dxil/pointer-merge "%p.*@count.*null"
  %missing = icmp eq ptr %p, null
  ret i1 %missing
}
