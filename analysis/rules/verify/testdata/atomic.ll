; rules: verify/atomic

define void @fine(ptr %p) {
  %a = atomicrmw xchg ptr %p, ptr null monotonic
  %b = atomicrmw fadd ptr %p, <2 x half> zeroinitializer monotonic
  ret void
}

define void @f1(ptr %p) {
  %r = load atomic i32, ptr %p release, align 4 ; want verify/atomic
  ret void
}

define void @f2(ptr %p) {
  store atomic i32 0, ptr %p acq_rel, align 4 ; want verify/atomic
  ret void
}

define void @f3(ptr %p) {
  %r = load atomic i32, ptr %p acquire ; want verify/atomic
  ret void
}

define void @f4(ptr %p) {
  %r = load atomic i24, ptr %p acquire, align 4 ; want verify/atomic
  ret void
}

define void @f5(ptr %p) {
  %r = load atomic { i32 }, ptr %p acquire, align 4 ; want verify/atomic
  ret void
}

define void @f6(ptr %p) {
  fence monotonic ; want verify/atomic
  ret void
}

define void @f7(ptr %p) {
  %r = cmpxchg ptr %p, i32 0, i32 1 seq_cst release ; want verify/atomic
  ret void
}

define void @f8(ptr %p) {
  %r = cmpxchg ptr %p, i32 0, i64 1 seq_cst seq_cst ; want verify/atomic
  ret void
}

define void @f9(ptr %p) {
  %r = cmpxchg ptr %p, float 0.0, float 1.0 seq_cst seq_cst ; want verify/atomic
  ret void
}

define void @f10(ptr %p) {
  %r = atomicrmw add ptr %p, float 1.0 monotonic ; want verify/atomic
  ret void
}

define void @f11(ptr %p) {
  %r = atomicrmw fadd ptr %p, i32 1 monotonic ; want verify/atomic
  ret void
}

define void @f12(ptr %p) {
  %r = atomicrmw add ptr %p, i32 1 unordered ; want verify/atomic
  ret void
}
