; rules: verify/call

declare i32 @g(i32)
declare i32 @unprototyped(...)
declare float @llvm.fabs.f32(float)

define void @fine(ptr %p, i32 %n, ptr addrspace(1) %far) {
  call addrspace(1) void %far()
  %a = call i32 @unprototyped(i32 %n)
  %b = call i32 (i32, ...) @g(i32 %n)
  ret void
}

define void @f1(ptr %p, i32 %n, ptr addrspace(1) %far) {
  call void (i32) %p() ; want error verify/call "the call's function type takes 1 argument"
  ret void
}

define void @f2(ptr %p, i32 %n, ptr addrspace(1) %far) {
  call void (i32, ...) %p(float 1.0) ; want error verify/call "the call's function type takes i32 as argument"
  ret void
}

define void @f3(ptr %p, i32 %n, ptr addrspace(1) %far) {
  call void %n() ; want error verify/call "%n cannot be called"
  ret void
}

define void @f4(ptr %p, i32 %n, ptr addrspace(1) %far) {
  call void 7() ; want error verify/call "7 cannot be called"
  ret void
}

define void @f5(ptr %p, i32 %n, ptr addrspace(1) %far) {
  call void %far() ; want error verify/call "%far is in address space 1, so the call must say"
  ret void
}

define void @f6(ptr %p, i32 %n, ptr addrspace(1) %far) {
  %r = call fast i32 @g(i32 1) ; want error verify/call "fast-math flags need a floating-point result"
  ret void
}

define void @f7(ptr %p, i32 %n, ptr addrspace(1) %far) {
  %r = call i32 @g() ; want warning verify/call "@g takes 1 argument, but the call passes 0"
  ret void
}

define void @f8(ptr %p, i32 %n, ptr addrspace(1) %far) {
  %r = call float @g(i32 1) ; want warning verify/call "@g returns i32, but the call expects float"
  ret void
}

define void @f9(ptr %p, i32 %n, ptr addrspace(1) %far) {
  %r = call double @llvm.fabs.f32(double 1.0) ; want error verify/call "@llvm.fabs.f32 returns float, but the call"
  ret void
}
