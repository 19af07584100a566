; rules: verify/operation

define void @fine(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %a = select i1 %c, <2 x i32> %v, <2 x i32> %v
  %b = extractelement <2 x i32> %v, i8 9
  ret void
}

define void @f1(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = add float %x, %x ; want verify/operation
  ret void
}

define void @f2(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = fadd i32 %n, 1 ; want verify/operation
  ret void
}

define void @f3(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = icmp eq float %x, %x ; want verify/operation
  ret void
}

define void @f4(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = fcmp oeq ptr %p, null ; want verify/operation
  ret void
}

define void @f5(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = select i32 %n, i8 1, i8 2 ; want verify/operation
  ret void
}

define void @f6(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = select i1 %c, i32 %n, float %x ; want verify/operation
  ret void
}

define void @f7(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = select fast i1 %c, i32 %n, i32 1 ; want verify/operation
  ret void
}

define void @f8(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = extractelement i32 %n, i32 0 ; want verify/operation
  ret void
}

define void @f9(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = insertelement <2 x i32> %v, float %x, i32 0 ; want verify/operation
  ret void
}

define void @f10(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = shufflevector <2 x i32> %v, <2 x i32> %v, <2 x i32> %v ; want verify/operation
  ret void
}

define void @f11(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = shufflevector <2 x i32> %v, <2 x i32> %v, <1 x i32> <i32 4> ; want verify/operation
  ret void
}

define void @f12(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = extractvalue { i8, float } %s, 2 ; want verify/operation
  ret void
}

define void @f13(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = extractvalue <2 x i32> %v, 0 ; want verify/operation
  ret void
}

define void @f14(float %x, i32 %n, <2 x i32> %v, { i8, float } %s, i1 %c, ptr %p) {
  %r = insertvalue { i8, float } %s, i32 %n, 1 ; want verify/operation
  ret void
}
