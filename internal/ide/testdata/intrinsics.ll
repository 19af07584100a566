; Intrinsics, attributes and layouts that only LLVM's tables describe.
target triple = "dxil-pc-shadermodel6.6-library"

define void @f(ptr nocapture %p, <2 x half> %v) {
;                  ^ hover
  %a = call <2 x half> @llvm.canonic
;                                   ^ complete @llvm.canonicalize.v2f16
  %b = call i32 @llvm.amdgcn.workitem.id
;                                       ^ complete @llvm.amdgcn.workitem.id.x
  %c = call <4 x float> @llvm.masked.load.v4f32.p3(ptr addrspace(3) null, <4
;                                                                          ^ signature
  %d = call i8 @llvm.scmp(i32 1, i
;                                 ^ signature
  call void @llvm.lifetime.start.p0(ptr %p)
;            ^ hover
  %e = call i32 @llvm.flt.rounds()
;                ^ hover
  %f = alloca <4 x float>
;              ^ hover
  ret void
}
