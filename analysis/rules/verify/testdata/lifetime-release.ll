; rules: verify/intrinsic
; fix: clean
; returns: 7
; llvm: 22 reads this, and the case is about 19
; llegal: llvm 19

define i32 @main() {
  %a = alloca i32
  %b = alloca i32
  call void @llvm.lifetime.start.p0(ptr nonnull %a) ; want error verify/intrinsic "lifetime.start.*i64"
  call void @llvm.lifetime.start.p0(ptr %b) ; want error verify/intrinsic "lifetime.start.*i64"
  store i32 7, ptr %a
  %r = load i32, ptr %a
  call void @llvm.lifetime.end.p0(ptr %a) ; want error verify/intrinsic "lifetime.end.*i64"
  ret i32 %r
}

declare void @llvm.lifetime.start.p0(ptr nocapture)
declare void @llvm.lifetime.end.p0(ptr nocapture)
