; rules: verify/memory-access

define void @fine(ptr %p, i64 %n) {
  %a = alloca {}, i64 %n
  ret void
}

define void @f1(ptr %p, i64 %n) {
  %r = load i32, i64 %n ; want error verify/memory-access "the address of load must be a pointer, but %n"
  ret void
}

define void @f2(ptr %p, i64 %n) {
  store ptr %p, i64 %n ; want error verify/memory-access "the address of store must be a pointer, but %n"
  ret void
}

define void @f3(ptr %p, i64 %n) {
  %r = load token, ptr %p ; want error verify/memory-access "load needs a type with a size, and token"
  ret void
}

define void @f4(ptr %p, i64 %n) {
  %r = alloca void () ; want error verify/memory-access `alloca needs a type with a size, and void \(\)`
  ret void
}

define void @f5(ptr %p, i64 %n) {
  %r = alloca i8, float 1.0 ; want error verify/memory-access "the count of alloca must be an integer, but 1.0"
  ret void
}
