; rules: dxil/gep-shape
; fix: clean
; returns: 9
; The chain is longer than what is walked link by link, and its blocks are out of order.
target triple = "dxil-pc-shadermodel6.3-library"

@t = internal constant [4 x i32] [i32 6, i32 7, i32 8, i32 9], align 4

define i32 @walk(i32 %i) {
  br label %first
second:
  %p6 = getelementptr inbounds i32, ptr %p5, i32 -1 ; want warning dxil/gep-shape `%p6.*@t.*\[4 x i32\]`
  %p7 = getelementptr inbounds i32, ptr %p6, i32 %i ; want warning dxil/gep-shape `%p7.*@t.*\[4 x i32\]`
  %p8 = getelementptr inbounds i32, ptr %p7, i32 -1 ; want warning dxil/gep-shape `%p8.*@t.*\[4 x i32\]`
  %p9 = getelementptr inbounds i32, ptr %p8, i32 %i ; want warning dxil/gep-shape `%p9.*@t.*\[4 x i32\]`
  %p10 = getelementptr inbounds i32, ptr %p9, i32 -1 ; want warning dxil/gep-shape `%p10.*@t.*\[4 x i32\]`
  %p11 = getelementptr inbounds i32, ptr %p10, i32 %i ; want warning dxil/gep-shape `%p11.*@t.*\[4 x i32\]`
  %x = load i32, ptr %p11, align 4
  ret i32 %x
first:
  %p0 = getelementptr inbounds i8, ptr @t, i32 8 ; want warning dxil/gep-shape `%p0.*@t.*\[4 x i32\]`
  %p1 = getelementptr inbounds i32, ptr %p0, i32 %i ; want warning dxil/gep-shape `%p1.*@t.*\[4 x i32\]`
  %p2 = getelementptr inbounds i32, ptr %p1, i32 -1 ; want warning dxil/gep-shape `%p2.*@t.*\[4 x i32\]`
  %p3 = getelementptr inbounds i32, ptr %p2, i32 %i ; want warning dxil/gep-shape `%p3.*@t.*\[4 x i32\]`
  %p4 = getelementptr inbounds i32, ptr %p3, i32 -1 ; want warning dxil/gep-shape `%p4.*@t.*\[4 x i32\]`
  %p5 = getelementptr inbounds i32, ptr %p4, i32 %i ; want warning dxil/gep-shape `%p5.*@t.*\[4 x i32\]`
  br label %second
}

define i32 @main() {
  %r = call i32 @walk(i32 1)
  ret i32 %r
}
