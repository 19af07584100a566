; rules: dxil/gep-shape
; fix: clean
; returns: 9
; The chain is longer than what is walked link by link, and its blocks are out of order.
target triple = "dxil-pc-shadermodel6.3-library"

@t = internal constant [4 x i32] [i32 6, i32 7, i32 8, i32 9], align 4

define i32 @walk(i32 %i) {
  br label %first
second:
  %p6 = getelementptr inbounds i32, ptr %p5, i32 -1 ; want dxil/gep-shape
  %p7 = getelementptr inbounds i32, ptr %p6, i32 %i ; want dxil/gep-shape
  %p8 = getelementptr inbounds i32, ptr %p7, i32 -1 ; want dxil/gep-shape
  %p9 = getelementptr inbounds i32, ptr %p8, i32 %i ; want dxil/gep-shape
  %p10 = getelementptr inbounds i32, ptr %p9, i32 -1 ; want dxil/gep-shape
  %p11 = getelementptr inbounds i32, ptr %p10, i32 %i ; want dxil/gep-shape
  %x = load i32, ptr %p11, align 4
  ret i32 %x
first:
  %p0 = getelementptr inbounds i8, ptr @t, i32 8 ; want dxil/gep-shape
  %p1 = getelementptr inbounds i32, ptr %p0, i32 %i ; want dxil/gep-shape
  %p2 = getelementptr inbounds i32, ptr %p1, i32 -1 ; want dxil/gep-shape
  %p3 = getelementptr inbounds i32, ptr %p2, i32 %i ; want dxil/gep-shape
  %p4 = getelementptr inbounds i32, ptr %p3, i32 -1 ; want dxil/gep-shape
  %p5 = getelementptr inbounds i32, ptr %p4, i32 %i ; want dxil/gep-shape
  br label %second
}

define i32 @main() {
  %r = call i32 @walk(i32 1)
  ret i32 %r
}
