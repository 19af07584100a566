; rules: dxil/memset
; fix: clean
; returns: 42
; A variable byte is repeated once for each type, and bytes of 0xFF keep every bit of the NaN that they make.
target triple = "dxil-pc-shadermodel6.3-library"

%Mixed = type { i8, i8, half, float, i32, i32, double }

define i32 @fill(i8 %byte) {
  %m = alloca %Mixed, align 8
  %ones = alloca %Mixed, align 8
  call void @llvm.memset.p0.i32(ptr %m, i8 %byte, i32 24, i1 false) ; want error dxil/memset "llvm.memset.*%m"
  call void @llvm.memset.inline.p0.i32(ptr align 8 %ones, i8 -1, i32 24, i1 false) ; want error dxil/memset "llvm.memset.*%ones"
  %a = load i192, ptr %m, align 8
  %b = load i192, ptr %ones, align 8
  %repeated = icmp eq i192 %a, u0x818181818181818181818181818181818181818181818181
  %full = icmp eq i192 %b, -1
  %both = and i1 %repeated, %full
  %r = select i1 %both, i32 42, i32 0
  ret i32 %r
}

define i32 @main() {
  %r = call i32 @fill(i8 -127)
  ret i32 %r
}

declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
declare void @llvm.memset.inline.p0.i32(ptr, i8, i32, i1)
