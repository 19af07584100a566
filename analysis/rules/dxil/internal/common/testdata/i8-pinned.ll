; rules: dxil/i8, dxil/integer-width
; Each web has one thing that pins its width.
target triple = "dxil-pc-shadermodel6.3-library"

@field = internal global { i32, i24 } zeroinitializer ; want error dxil/integer-width "@field.*i24"
@member = external addrspace(2) global i24

declare void @take(ptr)

define void @pinned(i32 %x, ptr %out, <2 x i8> %v, { i8 } %s) {
  %escapes = alloca i8, align 1 ; want warning dxil/i8 "%escapes.*i8"
  %watched = alloca i8, align 1 ; want warning dxil/i8 "%watched.*i8"
  %punned = alloca i8, align 4 ; want warning dxil/i8 "%punned.*i8"
  %several = alloca i8, i32 4, align 1 ; want warning dxil/i8 "%several.*i8"
  %fields = alloca [2 x i24], align 4 ; want error dxil/integer-width "%fields.*i24"
  call void @take(ptr %escapes)
  store volatile i8 1, ptr %watched, align 1 ; want warning dxil/i8 "store uses i8, but DXIL has no 8-bit"
  %bit = load i1, ptr %punned, align 1
  store i8 1, ptr %out, align 1 ; want warning dxil/i8 "store uses i8, but DXIL has no 8-bit"
  %fill = trunc i32 %x to i8 ; want warning dxil/i8 "%fill.*i8"
  call void @llvm.memset.p0.i32(ptr %out, i8 %fill, i32 4, i1 false)
  %lane = extractelement <2 x i8> %v, i32 0 ; want error dxil/i8 "%lane.*i8"
  %bits = bitcast <8 x i1> zeroinitializer to i8 ; want warning dxil/i8 "%bits.*i8"
  %member = extractvalue { i8 } %s, 0 ; want error dxil/i8 "%member.*i8"
  %address = add i8 ptrtoint (ptr @field to i8), 1 ; want warning dxil/i8 "%address.*i8"
  %old = atomicrmw add ptr %out, i8 1 monotonic ; want error dxil/i8 "%old.*i8"
  %huge = zext i32 %x to i128 ; want error dxil/integer-width "%huge.*i128"
  ret void
}
