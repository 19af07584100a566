; rules: dxil/gep-shape
; fix: unsafe
; returns: 76
; Variable offsets find the array level that they step through, outside or inside the struct.
target triple = "dxil-pc-shadermodel6.3-library"

%S = type { i16, i32, [3 x i32] }
@all = internal constant [2 x %S] [%S { i16 1, i32 2, [3 x i32] [i32 3, i32 4, i32 5] }, %S { i16 6, i32 7, [3 x i32] [i32 8, i32 9, i32 50] }], align 4
@one = internal constant %S { i16 1, i32 2, [3 x i32] [i32 3, i32 4, i32 10] }, align 4

define i32 @sum(i32 %i, i32 %k) {
  %item = getelementptr inbounds nuw [2 x %S], ptr @all, i32 0, i32 %i
  %tag = load i16, ptr %item, align 4
  %field = getelementptr inbounds i8, ptr %item, i32 4 ; want warning dxil/gep-shape `%field.*@all.*\[2 x %S\]`
  %list = getelementptr inbounds i8, ptr %item, i32 8 ; want warning dxil/gep-shape `%list.*@all.*\[2 x %S\]`
  %entry = getelementptr inbounds [4 x i8], ptr %list, i32 %k ; want warning dxil/gep-shape `%entry.*@all.*\[2 x %S\]`
  %before = getelementptr inbounds i8, ptr %entry, i32 -4 ; want warning dxil/gep-shape `%before.*@all.*\[2 x %S\]`
  %own = getelementptr inbounds i32, ptr getelementptr inbounds (i8, ptr @one, i32 8), i32 %k ; want warning dxil/gep-shape "@one.*%S"
  %a = load i32, ptr %field, align 4
  %b = load i32, ptr %entry, align 4
  %c = load i32, ptr %own, align 4
  %d = load i32, ptr %before, align 4
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %r = add i32 %ab, %cd
  ret i32 %r
}

define i32 @main() {
  %r = call i32 @sum(i32 1, i32 2)
  ret i32 %r
}
