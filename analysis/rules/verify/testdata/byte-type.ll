; rules: verify/operation, verify/cast, verify/atomic, verify/constant

@flag = global b1 true ; want error verify/constant "true is i1, but b1 is needed here"

define void @f(ptr %p, b64 %word, <2 x i32> %v) {
  %sum = add b64 %word, 1 ; want error verify/operation "the operands of add must be integers, but %word"
  %narrow = bitcast b64 %word to i32 ; want error verify/cast "bitcast cannot convert b64 to i32"
  %low = trunc b64 %word to b8 ; want error verify/cast "trunc cannot convert b64 to b8"
  %old = atomicrmw xchg ptr %p, b64 %word monotonic ; want error verify/atomic "this atomic operation needs a number"
  %both = atomicrmw xchg ptr %p, <2 x i32> %v monotonic ; want error verify/atomic "this atomic operation needs a number"
  %one = atomicrmw elementwise add ptr %p, i32 1 monotonic ; want error verify/atomic "this atomic operation needs a vector of fixed"
  %strong = atomicrmw elementwise add ptr %p, <2 x i32> %v seq_cst ; want error verify/atomic "an elementwise atomicrmw cannot have"
  ret void
}
