; rules: verify/gep

define void @fine(ptr %p, i32 %n, <2 x ptr> %ps) {
  %a = getelementptr [2 x i8], ptr %p, i8 -1, i32 9
  %b = getelementptr { i8, i8 }, <2 x ptr> %ps, i32 0, <2 x i32> <i32 1, i32 1>
  ret void
}

define void @f1(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr i8, i32 %n, i32 1 ; want error verify/gep "the base of getelementptr must be a pointer"
  ret void
}

define void @f2(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr i8, ptr %p, float 1.0 ; want error verify/gep "an index of getelementptr must be an integer"
  ret void
}

define void @f3(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr i8, ptr %p, i32 0, i32 0 ; want error verify/gep "there is one index too many"
  ret void
}

define void @f4(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr { i8 }, ptr %p, i32 0, i64 0 ; want error verify/gep `a field of \{ i8 } must be chosen by an i32`
  ret void
}

define void @f5(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr { i8 }, ptr %p, i32 0, i32 %n ; want error verify/gep `a field of \{ i8 } must be chosen by an i32`
  ret void
}

define void @f6(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr { i8 }, ptr %p, i32 0, i32 1 ; want error verify/gep "there is no field 1"
  ret void
}

define void @f7(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr { i8, i8 }, ptr %p, i32 0, <2 x i32> <i32 0, i32 1> ; want error verify/gep `a field of \{ i8, i8 } must be chosen by an i32`
  ret void
}

define void @f8(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr i8, <2 x ptr> %ps, <4 x i32> zeroinitializer ; want error verify/gep "the vectors of a getelementptr must be equally"
  ret void
}

define void @f9(ptr %p, i32 %n, <2 x ptr> %ps) {
  %r = getelementptr void (), ptr %p, i32 1 ; want error verify/gep `getelementptr cannot step over void \(\)`
  ret void
}
