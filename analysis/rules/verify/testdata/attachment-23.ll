; rules: verify/attachment
; llegal: llvm 23
; llvm: no llvm-as of release 23 is packaged
define void @fine(ptr %p) {
  %x = load <2 x float>, ptr %p, !nofpclass !{i32 3}, !noundef !{}, !invariant.load !{}
  call void %p(), !callee_type !{!{!"a.generalized"}}, !inline_history !{null, ptr @fine}
  ret void
}

define void @f1(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !nofpclass !{i32 3} ; want error verify/attachment `for a load of floats`
  ret void
}

define void @f2(ptr %p, i1 %c) {
  %x = load float, ptr %p, !nofpclass !{i32 4096} ; want error verify/attachment `from 1 to 1023`
  ret void
}

define void @f3(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !noundef !{i32 1} ; want error verify/attachment `an empty node`
  ret void
}

define void @f4(ptr %p, i1 %c) {
  store i32 0, ptr %p, !invariant.load !{} ; want error verify/attachment `is for a load`
  ret void
}

define void @f5(ptr %p, i1 %c) {
  call void %p(), !callee_type !{!{!"a"}} ; want error verify/attachment `generalized`
  ret void
}

define void @f6(ptr %p, i1 %c) {
  call void %p(), !inline_history !{i32 1} ; want error verify/attachment `functions and null`
  ret void
}

define void @f7(ptr %p, i1 %c) {
  call void %p(), !memprof !{!{!{i64 1}, !"cold"}} ; want error verify/attachment `needs !callsite`
  ret void
}
