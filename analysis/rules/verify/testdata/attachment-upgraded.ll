; rules: verify/attachment
declare void @llvm.lifetime.start.p0(i64, ptr)
!0 = !{!"no scope"}

define void @dropped() {
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(i64 4, ptr %slot), !noalias !0 ; want warning verify/attachment "upgrades this call"
  ret void
}

define void @kept() {
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(i64 4, ptr %slot), !noalias !0 ; want warning verify/attachment "upgrades this call"
  call void @llvm.donothing(), !noalias !0 ; want error verify/attachment "scopes"
  ret void
}
