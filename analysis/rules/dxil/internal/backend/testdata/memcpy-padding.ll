; rules: dxil/memcpy
; fix: unsafe
; returns: 9
; The two bytes after the i16 are no longer copied.
target triple = "dxil-pc-shadermodel6.3-library"

%Padded = type { i16, <1 x i32>, i32 }
@from = internal constant %Padded { i16 4, <1 x i32> <i32 5>, i32 9 }, align 4

define i32 @main() {
  %to = alloca %Padded, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %to, ptr align 4 @from, i64 12, i1 false) ; want warning dxil/memcpy "llvm.memcpy.*@from.*%to"
  %p = getelementptr inbounds %Padded, ptr %to, i32 0, i32 2
  %r = load i32, ptr %p, align 4
  ret i32 %r
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
