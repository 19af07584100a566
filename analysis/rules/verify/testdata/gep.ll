; rules: verify/gep

define void @fine(ptr %p, i32 %n, <2 x ptr> %ps) {
  %a = getelementptr [2 x i8], ptr %p, i8 -1, i32 9
  %b = getelementptr { i8, i8 }, <2 x ptr> %ps, i32 0, <2 x i32> <i32 1, i32 1>
  ret void
}

define void @f1(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr i8, i32 %n, i32 1 ; want verify/gep
  ret void
}

define void @f2(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr i8, ptr %p, float 1.0 ; want verify/gep
  ret void
}

define void @f3(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr i8, ptr %p, i32 0, i32 0 ; want verify/gep
  ret void
}

define void @f4(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr { i8 }, ptr %p, i32 0, i64 0 ; want verify/gep
  ret void
}

define void @f5(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr { i8 }, ptr %p, i32 0, i32 %n ; want verify/gep
  ret void
}

define void @f6(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr { i8 }, ptr %p, i32 0, i32 1 ; want verify/gep
  ret void
}

define void @f7(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr { i8, i8 }, ptr %p, i32 0, <2 x i32> <i32 0, i32 1> ; want verify/gep
  ret void
}

define void @f8(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr i8, <2 x ptr> %ps, <4 x i32> zeroinitializer ; want verify/gep
  ret void
}

define void @f9(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr void (), ptr %p, i32 1 ; want verify/gep
  ret void
}
