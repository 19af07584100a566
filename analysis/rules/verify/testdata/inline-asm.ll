; rules: verify/inline-asm

define void @fine(i32 %n, ptr %p) {
  %a = call i32 asm "", "=*m,=r,0,~{memory}"(ptr elementtype(i32) %p, i32 %n)
  ret void
}

define void @f1(i32 %n, ptr %p) {
  call void asm "", "r,r"(i32 %n) ; want error verify/inline-asm "the constraints take 2 arguments, but the call"
  ret void
}

define void @f2(i32 %n, ptr %p) {
  %r = call i32 asm "", ""() ; want error verify/inline-asm "the constraints have 0 outputs, but the call"
  ret void
}

define void @f3(i32 %n, ptr %p) {
  %r = call i32 asm "", "=r,=r"() ; want error verify/inline-asm "the constraints have 2 outputs, but the call"
  ret void
}

define void @f4(i32 %n, ptr %p) {
  %r = call i32 asm "", "r,=r"(i32 %n) ; want error verify/inline-asm `constraint "=r" is out of order`
  ret void
}

define void @f5(i32 %n, ptr %p) {
  call void asm "", "~memory"() ; want error verify/inline-asm `"~memory" is not a constraint`
  ret void
}
