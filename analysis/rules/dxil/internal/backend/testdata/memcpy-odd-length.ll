; rules: dxil/memcpy
; fix: clean
; A variable length, a volatile copy, and a length that splits an element.
target triple = "dxil-pc-shadermodel6.3-library"

define void @copies(i32 %n) {
  %a = alloca [4 x i32], align 4
  %b = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %a, ptr %b, i32 %n, i1 false) ; want error dxil/memcpy "llvm.memcpy.*%b.*%a"
  call void @llvm.memcpy.p0.p0.i32(ptr %a, ptr %b, i32 16, i1 true) ; want error dxil/memcpy "llvm.memcpy.*%b.*%a"
  call void @llvm.memcpy.p0.p0.i32(ptr %a, ptr %b, i32 6, i1 false) ; want error dxil/memcpy "llvm.memcpy.*%b.*%a"
  ret void
}

declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
