; rules: dxil/gep-shape
; fix: clean
; returns: 150
; inbounds needs every link to have it, and a product that cannot wrap; nuw needs constant indices that are not negative.
target triple = "dxil-pc-shadermodel6.3-library"

@t = internal constant [6 x i32] [i32 0, i32 10, i32 20, i32 30, i32 40, i32 50], align 4

define i32 @sum(i32 %i, i16 %h) {
  %fixed = getelementptr inbounds nuw i8, ptr @t, i32 8 ; want warning dxil/gep-shape `%fixed.*@t.*\[6 x i32\]`
  %plain = getelementptr i32, ptr %fixed, i32 %i ; want warning dxil/gep-shape `%plain.*@t.*\[6 x i32\]`
  %exact = mul nsw i32 %i, 12
  %kept = getelementptr inbounds nuw i8, ptr @t, i32 %exact ; want warning dxil/gep-shape `%kept.*@t.*\[6 x i32\]`
  %wraps = shl i32 %i, 2
  %dropped = getelementptr inbounds i8, ptr @t, i32 %wraps ; want warning dxil/gep-shape `%dropped.*@t.*\[6 x i32\]`
  %narrow = getelementptr inbounds i32, ptr %kept, i16 %h ; want warning dxil/gep-shape `%narrow.*@t.*\[6 x i32\]`
  %wide = zext i32 %i to i64
  %half = getelementptr inbounds i8, ptr @t, i32 2 ; want warning dxil/gep-shape `%half.*@t.*\[6 x i32\]`
  %pair = getelementptr inbounds [4 x i16], ptr %half, i64 %wide, i64 5 ; want warning dxil/gep-shape `%pair.*@t.*\[6 x i32\]`
  %a = load i32, ptr %fixed, align 4
  %b = load i32, ptr %plain, align 4
  %c = load i32, ptr %kept, align 4
  %d = load i32, ptr %dropped, align 4
  %e = load i32, ptr %narrow, align 4
  %f = load i32, ptr %pair, align 4
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %ef = add i32 %e, %f
  %abcd = add i32 %ab, %cd
  %r = add i32 %abcd, %ef
  ret i32 %r
}

define i32 @main() {
  %r = call i32 @sum(i32 1, i16 -2)
  ret i32 %r
}
