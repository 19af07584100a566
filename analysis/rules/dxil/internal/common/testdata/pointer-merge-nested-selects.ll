; rules: dxil/pointer-merge
; llegal: llvm 21
; fix: clean
; returns: 124
target triple = "dxil-pc-shadermodel6.6-library"

@low = internal constant [2 x i32] [i32 3, i32 4]
@mid = internal constant [2 x i32] [i32 10, i32 20]
@high = internal constant [2 x i32] [i32 50, i32 100]

define i32 @pick(i1 %c, i1 %d, i32 %i) {
  %inner = select i1 %c, ptr @low, ptr @mid
  %outer = select i1 %d, ptr %inner, ptr @high ; want error dxil/pointer-merge "%outer.*%inner.*@high"
  %p = getelementptr i32, ptr %outer, i32 %i
  %x = load i32, ptr %p
  ret i32 %x
}

define i32 @main() {
  %x = call i32 @pick(i1 true, i1 true, i32 1)
  %y = call i32 @pick(i1 false, i1 true, i32 1)
  %z = call i32 @pick(i1 true, i1 false, i32 1)
  %xy = add i32 %x, %y
  %sum = add i32 %xy, %z
  ret i32 %sum
}
