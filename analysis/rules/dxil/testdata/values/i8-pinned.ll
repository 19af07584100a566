; rules: dxil/i8, dxil/integer-width
; fix: none
; Each web has one thing that pins its width.
target triple = "dxil-pc-shadermodel6.3-library"

@field = internal global { i32, i24 } zeroinitializer ; want dxil/integer-width
@member = external addrspace(2) global i24

declare void @take(ptr)

define void @pinned(i32 %x, ptr %out, <2 x i8> %v, { i8 } %s) {
  %escapes = alloca i8, align 1 ; want dxil/i8
  %watched = alloca i8, align 1 ; want dxil/i8
  %punned = alloca i8, align 4 ; want dxil/i8
  %several = alloca i8, i32 4, align 1 ; want dxil/i8
  %fields = alloca [2 x i24], align 4 ; want dxil/integer-width
  call void @take(ptr %escapes)
  store volatile i8 1, ptr %watched, align 1 ; want dxil/i8
  %bit = load i1, ptr %punned, align 1
  store i8 1, ptr %out, align 1 ; want dxil/i8
  %fill = trunc i32 %x to i8 ; want dxil/i8
  call void @llvm.memset.p0.i32(ptr %out, i8 %fill, i32 4, i1 false)
  %lane = extractelement <2 x i8> %v, i32 0 ; want dxil/i8
  %bits = bitcast <8 x i1> zeroinitializer to i8 ; want dxil/i8
  %member = extractvalue { i8 } %s, 0 ; want dxil/i8
  %address = add i8 ptrtoint (ptr @field to i8), 1 ; want dxil/i8
  %old = atomicrmw add ptr %out, i8 1 monotonic ; want dxil/i8
  %huge = zext i32 %x to i128 ; want dxil/integer-width
  ret void
}
