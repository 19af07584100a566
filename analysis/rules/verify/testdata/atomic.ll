; rules: verify/atomic

define void @fine(ptr %p) {
  %a = atomicrmw xchg ptr %p, ptr null monotonic
  %b = atomicrmw fadd ptr %p, <2 x half> zeroinitializer monotonic
  ret void
}

define void @f1(ptr %p) {
  %r = load atomic i32, ptr %p release, align 4 ; want error verify/atomic "load cannot have the ordering release"
  ret void
}

define void @f2(ptr %p) {
  store atomic i32 0, ptr %p acq_rel, align 4 ; want error verify/atomic "store cannot have the ordering acq_rel"
  ret void
}

define void @f3(ptr %p) {
  %r = load atomic i32, ptr %p acquire ; want error verify/atomic "an atomic load needs 'align'"
  ret void
}

define void @f4(ptr %p) {
  %r = load atomic i24, ptr %p acquire, align 4 ; want error verify/atomic "an atomic access must be a power of two bytes"
  ret void
}

define void @f5(ptr %p) {
  %r = load atomic { i32 }, ptr %p acquire, align 4 ; want error verify/atomic "this atomic operation needs a number, a pointer"
  ret void
}

define void @f6(ptr %p) {
  fence monotonic ; want error verify/atomic "fence cannot have the ordering monotonic"
  ret void
}

define void @f7(ptr %p) {
  %r = cmpxchg ptr %p, i32 0, i32 1 seq_cst release ; want error verify/atomic "the failure ordering of cmpxchg cannot"
  ret void
}

define void @f8(ptr %p) {
  %r = cmpxchg ptr %p, i32 0, i64 1 seq_cst seq_cst ; want error verify/atomic "the new value, like the compared one, must"
  ret void
}

define void @f9(ptr %p) {
  %r = cmpxchg ptr %p, float 0.0, float 1.0 seq_cst seq_cst ; want error verify/atomic "this atomic operation needs an integer"
  ret void
}

define void @f10(ptr %p) {
  %r = atomicrmw add ptr %p, float 1.0 monotonic ; want error verify/atomic "this atomic operation needs an integer"
  ret void
}

define void @f11(ptr %p) {
  %r = atomicrmw fadd ptr %p, i32 1 monotonic ; want error verify/atomic "this atomic operation needs a floating-point"
  ret void
}

define void @f12(ptr %p) {
  %r = atomicrmw add ptr %p, i32 1 unordered ; want error verify/atomic "atomicrmw cannot have the ordering unordered"
  ret void
}
