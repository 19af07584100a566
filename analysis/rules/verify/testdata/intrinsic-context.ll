; rules: verify/intrinsic
; llegal: llvm 22
declare void @g()
define void @parent() {
  %slot = alloca ptr
  call void (...) @llvm.localescape(ptr %slot)
  ret void
}

define void @ok(ptr %p) gc "shadow-stack" {
  %slot = alloca ptr
  call void @llvm.gcroot(ptr %slot, ptr null)
  call ptr @llvm.localrecover(ptr @parent, ptr %p, i32 0)
  call void (i1, ...) @llvm.experimental.guard(i1 true) [ "deopt"() ]
  ret void
}

define void @root(ptr %p) gc "shadow-stack" {
  call void @llvm.gcroot(ptr %p, ptr null) ; want error verify/intrinsic "alloca"
  ret void
}

define void @root_of_number() gc "shadow-stack" {
  %n = alloca i32
  call void @llvm.gcroot(ptr %n, ptr null) ; want error verify/intrinsic "%n holds no pointer"
  ret void
}

define void @root_data(ptr %p) gc "shadow-stack" {
  %slot = alloca ptr
  call void @llvm.gcroot(ptr %slot, ptr %p) ; want error verify/intrinsic "constant"
  ret void
}

define void @twice() {
  call void (...) @llvm.localescape()
  call void (...) @llvm.localescape() ; want error verify/intrinsic "only once"
  ret void
}

define void @dynamic(i32 %n) {
  %slot = alloca i8, i32 %n
  call void (...) @llvm.localescape(ptr %slot) ; want error verify/intrinsic "fixed size"
  ret void
}

define void @declared_parent(ptr %p) {
  call ptr @llvm.localrecover(ptr @g, ptr %p, i32 0) ; want error verify/intrinsic "defines"
  ret void
}

define void @recovered(ptr %p) {
  call ptr @llvm.localrecover(ptr @parent, ptr %p, i32 1) ; want error verify/intrinsic "1 alloca"
  ret void
}

define void @fixed(ptr %p) {
  call void @llvm.va_start.p0(ptr %p) ; want error verify/intrinsic "@fixed has no"
  ret void
}

define void @uncaught() {
  call i32 @llvm.eh.exceptioncode(token none) ; want error verify/intrinsic "catchpad"
  ret void
}

define void @stateless() {
  call void (i1, ...) @llvm.experimental.guard(i1 true) ; want error verify/intrinsic "deopt"
  ret void
}

define void @goes_on() {
  call void (...) @llvm.experimental.deoptimize.isVoid() [ "deopt"() ] ; want error verify/intrinsic "followed by a ret"
  call void @g()
  ret void
}

define void @other_result() {
  call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ] ; want error verify/intrinsic "must return void"
  ret void
}

declare i8 @llvm.experimental.deoptimize.i8(...)
declare preserve_mostcc i16 @llvm.experimental.deoptimize.i16(...) ; want error verify/intrinsic "convention of @llvm.experimental.deoptimize.i8"

define void @patched() {
  call anyregcc { i32, i32 } (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint.sl_i32i32s(i64 0, i32 0, ptr null, i32 0) ; want error verify/intrinsic "one register"
  ret void
}

define void @landing() {
  call i32 @llvm.callbr.landingpad.i32(i32 0) ; want error verify/intrinsic "callbr"
  ret void
}

define void @direct_landing() {
  %r = callbr i32 asm "", "=r,!i"() to label %next [label %other]
other:
  call i32 @llvm.callbr.landingpad.i32(i32 %r)
  ret void
next:
  call i32 @llvm.callbr.landingpad.i32(i32 %r) ; want error verify/intrinsic "indirect edge of %r"
  ret void
}
