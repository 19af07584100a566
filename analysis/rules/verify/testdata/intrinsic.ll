; rules: verify/intrinsic

declare void @llvm.own(i32 immarg)
declare void @llvm.trap()
declare void @llvm.memset.p0.i32(ptr, i8, i32, i32, i1)

define void @fine(ptr %p, i32 %n, i1 %c, <2 x i32> %v) {
  call void @llvm.memset.p0.i32(ptr %p, i8 0, i32 %n, i32 4, i1 false)
  %a = call { <2 x i32>, <2 x i1> } @llvm.umul.with.overflow.v2i32(<2 x i32> %v, <2 x i32> %v)
  ret void
}

define void @f1(ptr %p, i32 %n, i1 %c, <2 x i32> %v) {
  %r = call i32 @llvm.sqrt.i32(i32 %n) ; want error verify/intrinsic `@llvm.sqrt.i32 is called as i32 \(i32\)`
  ret void
}

define void @f2(ptr %p, i32 %n, i1 %c, <2 x i32> %v) {
  %r = call i32 @llvm.smax.i32(i32 %n, i64 1) ; want error verify/intrinsic `@llvm.smax.i32 is called as i32 \(i32, i64\)`
  ret void
}

define void @f3(ptr %p, i32 %n, i1 %c, <2 x i32> %v) {
  %r = call i32 @llvm.ctlz.i32(i32 %n, i1 %c) ; want error verify/intrinsic "argument 2 of @llvm.ctlz.i32 must be a literal"
  ret void
}

define void @f4(ptr %p, i32 %n, i1 %c, <2 x i32> %v) {
  %r = call { i32, i8 } @llvm.sadd.with.overflow.i32(i32 %n, i32 1) ; want error verify/intrinsic `@llvm.sadd.with.overflow.i32 is called as \{ i32`
  ret void
}

define void @f5(ptr %p, i32 %n, i1 %c, <2 x i32> %v) {
  %r = call i64 @llvm.vector.reduce.add.v2i32(<2 x i32> %v) ; want error verify/intrinsic "@llvm.vector.reduce.add.v2i32 is called as i64"
  ret void
}

define void @f6(ptr %p, i32 %n, i1 %c, <2 x i32> %v) {
  call void @llvm.memcpy.p0.p0.i32(ptr %p, ptr %p, i32 %n) ; want error verify/intrinsic `@llvm.memcpy.p0.p0.i32 is called as void \(ptr`
  ret void
}

define void @f7(ptr %p, i32 %n, i1 %c, <2 x i32> %v) {
  call void @llvm.lifetime.start.p0(ptr %p) ; want error verify/intrinsic "llvm.lifetime.start takes an alloca, but %p"
  ret void
}

define void @f8(ptr %p, i32 %n, i1 %c, <2 x i32> %v) {
  call void @llvm.gcwrite(ptr %p, ptr %p, ptr %p) ; want error verify/intrinsic "llvm.gcwrite needs a garbage collector, but @f8"
  ret void
}

define void @f9(ptr %p, i32 %n, i1 %c, <2 x i32> %v) {
  call void @llvm.own(i32 %n) ; want error verify/intrinsic "argument 1 of @llvm.own must be a literal"
  ret void
}

define void @f10(ptr %p, i32 %n, i1 %c, <2 x i32> %v) {
  store ptr @llvm.trap, ptr %p ; want error verify/intrinsic "@llvm.trap is an intrinsic, so it can only"
  ret void
}
