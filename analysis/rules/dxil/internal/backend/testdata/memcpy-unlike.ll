; rules: dxil/memcpy
; judge: LLVM 21 crashes on a handle that is a parameter
; fix: clean
; Other types, a variable offset and a resource.
target triple = "dxil-pc-shadermodel6.3-library"

define void @copies(i32 %i, target("dx.RawBuffer", [2 x i32], 1, 0) %buffer) {
  %ints = alloca [2 x i32], align 4
  %more = alloca [4 x i32], align 4
  %shorts = alloca [4 x i16], align 4
  %somewhere = getelementptr inbounds [4 x i32], ptr %more, i32 0, i32 %i
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", [2 x i32], 1, 0) %buffer, i32 %i)
  call void @llvm.memcpy.p0.p0.i32(ptr %ints, ptr %shorts, i32 8, i1 false) ; want error dxil/memcpy "llvm.memcpy.*%shorts.*%ints"
  call void @llvm.memcpy.p0.p0.i32(ptr %ints, ptr %somewhere, i32 8, i1 false) ; want warning dxil/memcpy "llvm.memcpy.*%somewhere.*%ints"
  call void @llvm.memcpy.p0.p0.i32(ptr %ints, ptr %element, i32 8, i1 false) ; want warning dxil/memcpy "llvm.memcpy.*%element.*%ints"
  ret void
}

declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
