; rules: dxil/lifetime-marker
; fix: clean
; The casts that only the markers used go with them.
target triple = "dxil-pc-shadermodel6.3-library"

define void @scoped() {
  %a = alloca i32, align 4
  %begin = bitcast i32* %a to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %begin) ; want warning dxil/lifetime-marker "lifetime marker of %begin"
  store i32 1, i32* %a, align 4
  %end = bitcast i32* %a to i8*
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %end) ; want warning dxil/lifetime-marker "lifetime marker of %end"
  ret void
}

declare void @llvm.lifetime.start.p0i8(i64, i8*)
declare void @llvm.lifetime.end.p0i8(i64, i8*)
