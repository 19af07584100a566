; rules: verify/operation

define void @fine(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %a = select i1 %c, <2 x i32> %v, <2 x i32> %v
  %b = extractelement <2 x i32> %v, i8 9
  ret void
}

define void @f1(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = add float %x, %x ; want error verify/operation "the operands of add must be integers, but %x"
  ret void
}

define void @f2(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = fadd i32 %n, 1 ; want error verify/operation "the operands of fadd must be floating-point"
  ret void
}

define void @f3(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = icmp eq float %x, %x ; want error verify/operation "the operands of icmp must be integers"
  ret void
}

define void @f4(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = fcmp oeq ptr %p, null ; want error verify/operation "the operands of fcmp must be floating-point"
  ret void
}

define void @f5(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = select i32 %n, i8 1, i8 2 ; want error verify/operation "the condition must be i1, but %n is i32"
  ret void
}

define void @f6(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = select i1 %c, i32 %n, float %x ; want error verify/operation "the second value, like the first, must be i32"
  ret void
}

define void @f7(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = select fast i1 %c, i32 %n, i32 1 ; want error verify/operation "fast-math flags need a floating-point result"
  ret void
}

define void @f8(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = extractelement i32 %n, i32 0 ; want error verify/operation "the first operand of extractelement must"
  ret void
}

define void @f9(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = insertelement <2 x i32> %v, float %x, i32 0 ; want error verify/operation "the inserted lane must be i32, but %x is float"
  ret void
}

define void @f10(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = shufflevector <2 x i32> %v, <2 x i32> %v, <2 x i32> %v ; want error verify/operation "the mask of shufflevector must be a constant"
  ret void
}

define void @f11(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = shufflevector <2 x i32> %v, <2 x i32> %v, <1 x i32> <i32 4> ; want error verify/operation "lane 4 is out of range"
  ret void
}

define void @f12(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = extractvalue { i8, float } %s, 2 ; want error verify/operation "index 2 is out of range"
  ret void
}

define void @f13(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = extractvalue <2 x i32> %v, 0 ; want error verify/operation "extractvalue indexes arrays and structs"
  ret void
}

define void @f14(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = insertvalue { i8, float } %s, i32 %n, 1 ; want error verify/operation "the inserted member must be float, but %n is i32"
  ret void
}
