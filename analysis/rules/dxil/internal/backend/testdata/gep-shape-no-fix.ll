; rules: dxil/gep-shape
; fix: none
; Padding, the middle of an element, and a vector of pointers; a cycle has no root.
target triple = "dxil-pc-shadermodel6.3-library"

@s = internal global { i16, i32 } zeroinitializer, align 4
@t = internal global [4 x i32] zeroinitializer, align 4

define void @never(i32 %i, <2 x i32> %lanes, ptr %unknown) {
  %padding = getelementptr inbounds i8, ptr @s, i32 2 ; want warning dxil/gep-shape "%padding.*@s.*i16"
  %anywhere = getelementptr inbounds i8, ptr @s, i32 %i ; want warning dxil/gep-shape "%anywhere.*@s.*i16"
  %inside = getelementptr inbounds [2 x i16], ptr @t, i32 %i, i32 1 ; want warning dxil/gep-shape `%inside.*@t.*\[4 x i32\]`
  %many = getelementptr i32, ptr @t, <2 x i32> %lanes ; want warning dxil/gep-shape `%many.*@t.*\[4 x i32\]`
  store ptr getelementptr (i8, ptr @t, i32 4), ptr getelementptr (i8, ptr @t, i32 9) ; want warning dxil/gep-shape `@t.*\[4 x i32\].*i8`
  %free = getelementptr inbounds i8, ptr %unknown, i32 4
  %folds = load [4 x i32], ptr getelementptr (i8, ptr @t, i64 0), align 4
  call void @keep(ptr %padding, ptr %anywhere, ptr %inside)
  ret void
dead:
  %self = getelementptr i8, ptr %self, i32 4
  %x = load i32, ptr %self, align 4
  ret void
}

declare void @keep(ptr, ptr, ptr)
