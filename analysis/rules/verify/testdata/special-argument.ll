; rules: verify/special-argument
; llegal: llvm 22
declare void @throws(ptr swifterror)
declare void @takes(ptr)
declare void @packed(ptr inalloca(i32))
declare void @early(ptr preallocated(i32))

define void @ok(ptr swifterror %e) {
  %own = alloca swifterror ptr
  store ptr null, ptr %own
  load ptr, ptr %e
  call void @throws(ptr swifterror %own)
  call void @throws(ptr %e)
  %args = alloca inalloca i32
  call void @packed(ptr inalloca(i32) %args)
  %s = call token @llvm.call.preallocated.setup(i32 1)
  %a = call ptr @llvm.call.preallocated.arg(token %s, i32 0) preallocated(i32)
  call void @early(ptr preallocated(i32) %a) [ "preallocated"(token %s) ]
  ret void
}

define void @escapes(ptr swifterror %e) {
  call void @takes(ptr %e) ; want error verify/special-argument "%e is swifterror"
  ret void
}

define void @stored(ptr %p) {
  %e = alloca swifterror ptr
  store ptr %e, ptr %p ; want error verify/special-argument "%e is swifterror"
  ret void
}

define void @number() {
  %e = alloca swifterror i32 ; want error verify/special-argument "one pointer"
  ret void
}

define void @ordinary(ptr %p) {
  call void @throws(ptr swifterror %p) ; want error verify/special-argument "%p is passed"
  ret void
}

define void @unmarked() {
  %args = alloca i32
  call void @packed(ptr inalloca(i32) %args) ; want error verify/special-argument "alloca inalloca"
  ret void
}

define void @bare(i32 %x) naked {
  add i32 %x, 1 ; want error verify/special-argument "naked.*%x"
  ret void
}

define void @unbundled(ptr %p) {
  call void @early(ptr preallocated(i32) %p) ; want error verify/special-argument "bundle or musttail"
  ret void
}

define void @miscounted(ptr %p) {
  %s = call token @llvm.call.preallocated.setup(i32 2)
  call void @early(ptr preallocated(i32) %p) [ "preallocated"(token %s) ] ; want error verify/special-argument "2 preallocated arguments.*1"
  ret void
}

define void @two_calls(ptr %p) {
  %s = call token @llvm.call.preallocated.setup(i32 1)
  call void @early(ptr preallocated(i32) %p) [ "preallocated"(token %s) ]
  call void @early(ptr preallocated(i32) %p) [ "preallocated"(token %s) ] ; want error verify/special-argument "second"
  ret void
}

define void @index() {
  %s = call token @llvm.call.preallocated.setup(i32 1)
  call ptr @llvm.call.preallocated.arg(token %s, i32 1) preallocated(i32) ; want error verify/special-argument "below"
  ret void
}

define void @untyped() {
  %s = call token @llvm.call.preallocated.setup(i32 1)
  call ptr @llvm.call.preallocated.arg(token %s, i32 0) ; want error verify/special-argument "argument's type"
  ret void
}

define void @no_setup() {
  call void @llvm.call.preallocated.teardown(token none) ; want error verify/special-argument "none"
  ret void
}
