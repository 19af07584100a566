; rules: dxil/i8, dxil/integer-width
; fix: clean
; returns: 251
; No-wrap flags make masks needless, a marked slot is widened, and webs of two widths meet in a cast.
target triple = "dxil-pc-shadermodel6.6-library"

define i32 @step(i32 %0, i16 %1) {
  %3 = alloca i8, align 1 ; want warning dxil/i8 "%3.*i8"
  call void @llvm.lifetime.start.p0(ptr %3)
  %4 = trunc nsw i32 %0 to i8 ; want warning dxil/i8 "%4.*i8"
  %5 = trunc nsw i16 %1 to i8 ; want warning dxil/i8 "%5.*i8"
  %6 = add nsw i8 %4, %5 ; want warning dxil/i8 "%6.*i8"
  %7 = srem i8 %6, 8 ; want warning dxil/i8 "%7.*i8"
  store i8 %7, ptr %3, align 1 ; want warning dxil/i8 "store uses i8, but DXIL has no 8-bit"
  %8 = load i8, ptr %3, align 1, !range !0 ; want warning dxil/i8 "%8.*i8"
  %9 = zext i8 %8 to i40 ; want warning dxil/i8 "%9.*i8", error dxil/integer-width "%9.*i40"
  %10 = trunc i40 %9 to i32 ; want error dxil/integer-width "%10.*i40"
  ret i32 %10

dead:
  %a = trunc nuw i32 %z to i8 ; want warning dxil/i8 "%a.*i8"
  %z = zext i8 %a to i32 ; want warning dxil/i8 "%z.*i8"
  br label %dead
}

define i32 @main() {
  %r = call i32 @step(i32 -10, i16 -3)
  ret i32 %r
}

!0 = !{i8 -8, i8 8}
