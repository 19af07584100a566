; rules: verify/operand-bundle
; llegal: llvm 22
declare void @g()
declare ptr @make()
declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr)

define void @ok(ptr %p, i64 %n) {
  call void @g() [ "own"(), "own"([2 x i8] [i8 1, i8 2]), "deopt"(), "kcfi"(i32 1) ]
  call void %p() [ "ptrauth"(i32 0, i64 %n) ]
  call ptr @make() [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 8, i64 %n), "nonnull"(ptr %p), "nonnull"(ptr %p), "cold"(), "ignore"(), "dereferenceable"(ptr %p, i64 4) ]
  ret void
}

define void @twice() {
  call void @g() [ "deopt"(), "deopt"(i32 1) ] ; want error verify/operand-bundle "already has a .deopt"
  ret void
}

define void @no_pad() {
  call void @g() [ "funclet"(token none) ] ; want error verify/operand-bundle "catchpad"
  ret void
}

define void @two_targets(ptr %p) {
  call void %p() [ "cfguardtarget"(ptr %p, ptr %p) ] ; want error verify/operand-bundle "1 operand.*2"
  ret void
}

define void @variable_hash(ptr %p, i32 %n) {
  call void %p() [ "kcfi"(i32 %n) ] ; want error verify/operand-bundle "i32 constant"
  ret void
}

define void @direct() {
  call void @g() [ "ptrauth"(i32 0, i64 0) ] ; want error verify/operand-bundle "@g is called directly"
  ret void
}

define void @discriminator(ptr %p) {
  call void %p() [ "ptrauth"(i32 0, i32 0) ] ; want error verify/operand-bundle "i64"
  ret void
}

define void @no_setup() {
  call void @g() [ "preallocated"(token none) ] ; want error verify/operand-bundle "setup"
  ret void
}

define void @no_token() {
  call void @g() convergent [ "convergencectrl"(token none) ] ; want error verify/operand-bundle "convergence intrinsic"
  ret void
}

define void @no_object() {
  call void @g() [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ] ; want error verify/operand-bundle "returns void"
  ret void
}

define void @no_claim() {
  call ptr @make() [ "clang.arc.attachedcall"(ptr @g) ] ; want error verify/operand-bundle "@g"
  ret void
}

define void @nothing_attached() {
  call ptr @make() [ "clang.arc.attachedcall"() ] ; want error verify/operand-bundle "1 operand"
  ret void
}

define void @tag(ptr %p) {
  call void @llvm.assume(i1 true) [ "notnull"(ptr %p) ] ; want error verify/operand-bundle "notnull"
  ret void
}

define void @alignment(ptr %p) {
  call void @llvm.assume(i1 true) [ "align"(ptr %p) ] ; want error verify/operand-bundle "2 or 3"
  ret void
}

define void @aligned_number() {
  call void @llvm.assume(i1 true) [ "align"(i64 8, i64 8) ] ; want error verify/operand-bundle "pointer"
  ret void
}

define void @readable_number() {
  call void @llvm.assume(i1 true) [ "dereferenceable"(i64 8, i64 8) ] ; want error verify/operand-bundle "pointer"
  ret void
}

define void @variable_size(ptr %p, i64 %n) {
  call void @llvm.assume(i1 true) [ "dereferenceable_or_null"(ptr %p, i64 %n) ] ; want error verify/operand-bundle "constant"
  ret void
}

define void @storage(ptr %p) {
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %p) ] ; want error verify/operand-bundle "2 operands"
  ret void
}

define void @of_nothing() {
  call void @llvm.assume(i1 true) [ "nonnull"() ] ; want error verify/operand-bundle "1 operand"
  ret void
}

define void @of_function(ptr %p) {
  call void @llvm.assume(i1 true) [ "cold"(ptr %p) ] ; want error verify/operand-bundle "0 operands"
  ret void
}

define void @condition(ptr %p, i1 %c) {
  call void @llvm.assume(i1 %c) [ "nonnull"(ptr %p) ] ; want error verify/operand-bundle "%c"
  ret void
}
