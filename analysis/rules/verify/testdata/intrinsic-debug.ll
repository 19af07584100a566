; rules: verify/intrinsic
declare void @llvm.dbg.value(metadata, metadata, metadata)
define void @records(ptr %p) {
  #dbg_value(ptr %p, !0, !DIExpression(), !0)
  ret void
}
!0 = !{}

define void @calls(ptr %p) {
  call void @llvm.dbg.value(metadata ptr %p, metadata !0, metadata !DIExpression()) ; want error verify/intrinsic "@records has a #dbg_ record"
  call void @llvm.dbg.value(metadata ptr %p, metadata !0, metadata !DIExpression())
  ret void
}
