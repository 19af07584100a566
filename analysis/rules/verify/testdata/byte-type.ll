; rules: verify/operation, verify/cast, verify/atomic, verify/constant

@flag = global b1 true ; want verify/constant

define void @f(ptr %p, b64 %word, <2 x i32> %v) {
  %sum = add b64 %word, 1 ; want verify/operation
  %narrow = bitcast b64 %word to i32 ; want verify/cast
  %low = trunc b64 %word to b8 ; want verify/cast
  %old = atomicrmw xchg ptr %p, b64 %word monotonic ; want verify/atomic
  %both = atomicrmw xchg ptr %p, <2 x i32> %v monotonic ; want verify/atomic
  %one = atomicrmw elementwise add ptr %p, i32 1 monotonic ; want verify/atomic
  %strong = atomicrmw elementwise add ptr %p, <2 x i32> %v seq_cst ; want verify/atomic
  ret void
}
