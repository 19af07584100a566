; rules: dxil/memcpy
; fix: none
; Other types, a range past the end, i1, a variable offset and a resource; an element-wise atomic copy is another intrinsic.
target triple = "dxil-pc-shadermodel6.3-library"

define void @copies(i32 %i, target("dx.RawBuffer", [2 x i32], 1, 0) %buffer) {
  %ints = alloca [2 x i32], align 4
  %more = alloca [4 x i32], align 4
  %shorts = alloca [4 x i16], align 4
  %bools = alloca [2 x i1], align 4
  %somewhere = getelementptr inbounds [4 x i32], ptr %more, i32 0, i32 %i
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", [2 x i32], 1, 0) %buffer, i32 %i)
  call void @llvm.memcpy.p0.p0.i32(ptr %ints, ptr %shorts, i32 8, i1 false) ; want error dxil/memcpy "llvm.memcpy.*%shorts.*%ints"
  call void @llvm.memcpy.p0.p0.i32(ptr %more, ptr %ints, i32 12, i1 false) ; want error dxil/memcpy "llvm.memcpy.*%ints.*%more"
  call void @llvm.memcpy.p0.p0.i32(ptr %bools, ptr %bools, i32 8, i1 false) ; want warning dxil/memcpy "llvm.memcpy.*%bools"
  call void @llvm.memcpy.p0.p0.i32(ptr %ints, ptr %somewhere, i32 8, i1 false) ; want warning dxil/memcpy "llvm.memcpy.*%somewhere.*%ints"
  call void @llvm.memcpy.p0.p0.i32(ptr %ints, ptr %element, i32 8, i1 false) ; want warning dxil/memcpy "llvm.memcpy.*%element.*%ints"
  call void @llvm.memcpy.element.unordered.atomic.p0.p0.i32(ptr align 4 %ints, ptr align 4 %more, i32 8, i32 4)
  ret void
}

declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
declare void @llvm.memcpy.element.unordered.atomic.p0.p0.i32(ptr, ptr, i32, i32)
