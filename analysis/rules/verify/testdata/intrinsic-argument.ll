; rules: verify/intrinsic
; llegal: llvm 22
@tls = thread_local global i32 0
@plain = global i32 0
declare void @g()

define void @ok(ptr %p, i32 %x, ...) {
  call i16 @llvm.bswap.i16(i16 1)
  call i32 @llvm.umul.fix.i32(i32 %x, i32 %x, i32 32)
  call void @llvm.prefetch.p0(ptr %p, i32 1, i32 3, i32 1)
  call ptr @llvm.invariant.start.p0(i64 -1, ptr %p)
  call ptr @llvm.threadlocal.address.p0(ptr @tls)
  call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 -4)
  call void @llvm.memset.element.unordered.atomic.p0.i32(ptr align 8 %p, i8 0, i32 %x, i32 4)
  call void @llvm.va_start.p0(ptr %p)
  call float @llvm.sqrt.any.words(float 1.0)
  ret void
}

define void @odd_bytes() {
  call i24 @llvm.bswap.i24(i24 1) ; want error verify/intrinsic "bswap.*i24"
  ret void
}

define void @scale(i32 %x) {
  call i32 @llvm.smul.fix.i32(i32 %x, i32 %x, i32 32) ; want error verify/intrinsic "argument 3.*0 to 31"
  ret void
}

define void @narrow_order(i32 %x) {
  call i1 @llvm.scmp.i1.i32(i32 %x, i32 %x) ; want error verify/intrinsic "two bits"
  ret void
}

define void @order_lanes(i32 %x) {
  call <2 x i8> @llvm.ucmp.v2i8.i32(i32 %x, i32 %x) ; want error verify/intrinsic "i32 differs from <2 x i8>"
  ret void
}

define void @locality(ptr %p) {
  call void @llvm.prefetch.p0(ptr %p, i32 0, i32 4, i32 1) ; want error verify/intrinsic "argument 3.*0 to 3"
  ret void
}

define void @cache(ptr %p) {
  call void @llvm.prefetch.p0(ptr %p, i32 0, i32 0, i32 2) ; want error verify/intrinsic "argument 4"
  ret void
}

define void @size(ptr %p) {
  call ptr @llvm.invariant.start.p0(i64 -2, ptr %p) ; want error verify/intrinsic "-2"
  ret void
}

define void @element_size(ptr %p) {
  call void @llvm.memset.element.unordered.atomic.p0.i32(ptr align 4 %p, i8 0, i32 12, i32 3) ; want error verify/intrinsic "power of two"
  ret void
}

define void @element_alignment(ptr %p) {
  call void @llvm.memcpy.element.unordered.atomic.p0.p0.i32(ptr align 4 %p, ptr align 2 %p, i32 8, i32 4) ; want error verify/intrinsic "argument 2.*align 4"
  ret void
}

define void @pattern(ptr %p, target("x") %t) {
  call void @llvm.experimental.memset.pattern.p0.tx.i32(ptr %p, target("x") %t, i32 1, i1 false) ; want error verify/intrinsic "size"
  ret void
}

define void @untyped(ptr %p) {
  call ptr @llvm.preserve.array.access.index.p0.p0(ptr %p, i32 0, i32 0) ; want error verify/intrinsic "elementtype"
  ret void
}

define void @guard(ptr %p) {
  call void @llvm.stackprotector(ptr %p, ptr %p) ; want error verify/intrinsic "alloca.*%p"
  ret void
}

define void @trampoline(ptr %p) {
  call void @llvm.init.trampoline(ptr %p, ptr @plain, ptr %p) ; want error verify/intrinsic "function.*@plain"
  ret void
}

define void @shared() {
  call ptr @llvm.threadlocal.address.p0(ptr @plain) ; want error verify/intrinsic "thread_local.*@plain"
  ret void
}

define void @coroutine() {
  call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @plain) ; want error verify/intrinsic "@plain"
  ret void
}

define void @narrow_mask(ptr %p) {
  call ptr @llvm.ptrmask.p0.i32(ptr %p, i32 -4) ; want error verify/intrinsic "i64"
  ret void
}

define void @masked_integer() {
  call i64 @llvm.ptrmask.i64.i64(i64 1, i64 -4) ; want error verify/intrinsic "pointer"
  ret void
}

define void @offset() {
  call i32 @llvm.get.dynamic.area.offset.i32() ; want error verify/intrinsic "i64, not i32"
  ret void
}

define void @thread() {
  call ptr addrspace(1) @llvm.thread.pointer.p1() ; want error verify/intrinsic "address space 0"
  ret void
}

define void @symbol() {
  call void @llvm.reloc.none(metadata !{}) ; want error verify/intrinsic "string"
  ret void
}

define void @address_as_literal(ptr %p) {
  call void @llvm.prefetch.p0(ptr %p, i32 ptrtoint (ptr @plain to i32), i32 0, i32 1) ; want error verify/intrinsic "literal"
  ret void
}

define void @null_object() {
  call void @llvm.lifetime.start.p0(ptr null) ; want error verify/intrinsic "null"
  ret void
}

define void @any_suffix() {
  call i32 @llvm.sqrt.whole(i32 4) ; want error verify/intrinsic "llvm.sqrt is"
  ret void
}

declare void @llvm.trap()
@taken = global ptr @llvm.trap ; want error verify/intrinsic "only be called"

@llvm.used = appending global [1 x ptr] [ptr @plain]
@list = global ptr @llvm.used ; want error verify/intrinsic "nothing may use"

define void @invoked() personality ptr @g {
  invoke void @llvm.debugtrap() to label %done unwind label %pad ; want error verify/intrinsic "cannot be invoked"
pad:
  landingpad i32 cleanup
  ret void
done:
  ret void
}
