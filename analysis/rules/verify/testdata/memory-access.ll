; rules: verify/memory-access

define void @fine(ptr %p, i64 %n) {
  %a = alloca {}, i64 %n
  ret void
}

define void @f1(ptr %p, i64 %n) {
  %r = load i32, i64 %n ; want verify/memory-access
  ret void
}

define void @f2(ptr %p, i64 %n) {
  store ptr %p, i64 %n ; want verify/memory-access
  ret void
}

define void @f3(ptr %p, i64 %n) {
  %r = load token, ptr %p ; want verify/memory-access
  ret void
}

define void @f4(ptr %p, i64 %n) {
  %r = alloca void () ; want verify/memory-access
  ret void
}

define void @f5(ptr %p, i64 %n) {
  %r = alloca i8, float 1.0 ; want verify/memory-access
  ret void
}
