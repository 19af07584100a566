; rules: verify/inline-asm
; llegal: llvm 22

define void @ok(ptr %p) {
  call i32 asm "", "=&r,=*m,0,~{memory}"(ptr elementtype(i32) %p, i32 1)
  callbr void asm "", "!i"() to label %next [label %next]
next:
  ret void
}

define void @number() {
  call void asm "", "*m"(i32 0) ; want error verify/inline-asm "pointer"
  ret void
}

define void @untyped(ptr %p) {
  call void asm "", "=*m"(ptr %p) ; want error verify/inline-asm "elementtype"
  ret void
}

define void @typed(ptr %p) {
  call void asm "", "r"(ptr elementtype(i32) %p) ; want error verify/inline-asm "not indirect"
  ret void
}

define void @label() {
  call void asm "", "!i"() ; want error verify/inline-asm "1 label"
  ret void
}

define void @labels() {
  callbr void asm "", "!i"() to label %next [label %next, label %next] ; want error verify/inline-asm "2 indirect"
next:
  ret void
}

define void @unwinds() {
  callbr void asm unwind "", ""() to label %next [] ; want error verify/inline-asm "unwind"
next:
  ret void
}

define void @variadic() {
  call void (...) asm "", ""() ; want error verify/inline-asm "variadic"
  ret void
}

define void @unclosed() {
  call void asm "", "~{memory"() ; want error verify/inline-asm "lacks"
  ret void
}

define void @early_input() {
  call void asm "", "&r"(i32 0) ; want error verify/inline-asm "no output"
  ret void
}

define void @tied_to_input() {
  call void asm "", "r,0"(i32 0, i32 0) ; want error verify/inline-asm "earlier output"
  ret void
}

define void @tied_twice() {
  call i32 asm "", "=r,0,0"(i32 0, i32 0) ; want error verify/inline-asm "second input"
  ret void
}
