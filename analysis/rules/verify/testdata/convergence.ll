; rules: verify/convergence
; llegal: llvm 22
declare void @wave() convergent
declare void @plain()

define void @ok(i1 %c) convergent {
  %e = call token @llvm.experimental.convergence.entry()
  br label %outer
outer:
  %o = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %e) ]
  br label %inner
inner:
  call void @plain()
  %i = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %o) ]
  call void @wave() [ "convergencectrl"(token %i) ]
  br i1 %c, label %inner, label %latch
latch:
  call void @wave() [ "convergencectrl"(token %o) ]
  br i1 %c, label %outer, label %done
done:
  %a = call token @llvm.experimental.convergence.anchor()
  call void @wave() [ "convergencectrl"(token %a) ]
  call void @wave() [ "convergencectrl"(token %e) ]
  ret void
}

define void @uncontrolled() {
  call void @wave()
  ret void
}

define void @unneeded() {
  %a = call token @llvm.experimental.convergence.anchor()
  call void @plain() [ "convergencectrl"(token %a) ]
  ret void
}

define void @mixed() {
  %a = call token @llvm.experimental.convergence.anchor()
  call void @wave() ; want error verify/convergence "@wave is convergent"
  ret void
}

define void @mixed_intrinsic() {
  %a = call token @llvm.experimental.convergence.anchor()
  call void @llvm.amdgcn.s.barrier() ; want error verify/convergence "barrier is convergent"
  ret void
}

define void @plain_function() {
  %e = call token @llvm.experimental.convergence.entry() ; want error verify/convergence "@plain_function is not"
  ret void
}

define void @late_entry() convergent {
  br label %next
next:
  %e = call token @llvm.experimental.convergence.entry() ; want error verify/convergence "entry block"
  ret void
}

define void @second() convergent {
  %a = call token @llvm.experimental.convergence.anchor()
  %e = call token @llvm.experimental.convergence.entry() ; want error verify/convergence "before every other"
  ret void
}

define void @anchored() {
  %a = call token @llvm.experimental.convergence.anchor()
  %b = call token @llvm.experimental.convergence.anchor() [ "convergencectrl"(token %a) ] ; want error verify/convergence "takes no token"
  ret void
}

define void @heartless() {
  %l = call token @llvm.experimental.convergence.loop() ; want error verify/convergence "needs a"
  ret void
}

define void @overlap() {
  %a = call token @llvm.experimental.convergence.anchor()
  %b = call token @llvm.experimental.convergence.anchor()
  call void @wave() [ "convergencectrl"(token %a) ]
  call void @wave() [ "convergencectrl"(token %b) ] ; want error verify/convergence "region of %b"
  ret void
}

define void @overlap_on_one_path(i1 %c) {
  %a = call token @llvm.experimental.convergence.anchor()
  %b = call token @llvm.experimental.convergence.anchor()
  br i1 %c, label %then, label %join
then:
  call void @wave() [ "convergencectrl"(token %a) ]
  br label %join
join:
  call void @wave() [ "convergencectrl"(token %b) ] ; want error verify/convergence "region of %b"
  ret void
}

define void @from_outside(i1 %c) {
  %a = call token @llvm.experimental.convergence.anchor()
  br label %loop
loop:
  call void @wave() [ "convergencectrl"(token %a) ] ; want error verify/convergence "%a.*%loop"
  br i1 %c, label %loop, label %done
done:
  ret void
}

define void @heart_in_body(i1 %c) {
  %a = call token @llvm.experimental.convergence.anchor()
  br label %loop
loop:
  br label %body
body:
  %l = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %a) ] ; want error verify/convergence "must be in that block"
  br i1 %c, label %loop, label %done
done:
  ret void
}

define void @two_entries(i1 %c) {
  %a = call token @llvm.experimental.convergence.anchor()
  br i1 %c, label %left, label %right
left:
  %l = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %a) ] ; want error verify/convergence "several entries"
  br label %right
right:
  br i1 %c, label %left, label %done
done:
  ret void
}
