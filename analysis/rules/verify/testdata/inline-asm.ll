; rules: verify/inline-asm

define void @fine(i32 %n, ptr %p) {
  %a = call i32 asm "", "=*m,=r,0,~{memory}"(ptr elementtype(i32) %p, i32 %n)
  ret void
}

define void @f1(i32 %n, ptr %p) {
  call void asm "", "r,r"(i32 %n) ; want verify/inline-asm
  ret void
}

define void @f2(i32 %n, ptr %p) {
  %r = call i32 asm "", ""() ; want verify/inline-asm
  ret void
}

define void @f3(i32 %n, ptr %p) {
  %r = call i32 asm "", "=r,=r"() ; want verify/inline-asm
  ret void
}

define void @f4(i32 %n, ptr %p) {
  %r = call i32 asm "", "r,=r"(i32 %n) ; want verify/inline-asm
  ret void
}

define void @f5(i32 %n, ptr %p) {
  call void asm "", "~memory"() ; want verify/inline-asm
  ret void
}
