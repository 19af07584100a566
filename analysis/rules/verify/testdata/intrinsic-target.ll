; rules: verify/intrinsic
; llegal: llvm 22
declare amdgpu_gfx_whole_wave void @wave(i1, i32)

define amdgpu_cs_chain void @ok(ptr %p, i32 %x) {
  call i32 @llvm.amdgcn.set.inactive.chain.arg.i32(i32 0, i32 %x)
  call i32 @llvm.arm.ldrex.p0(ptr elementtype(i32) %p)
  call void (ptr, ...) @llvm.amdgcn.call.whole.wave.isVoid.p0(ptr @wave, i32 %x)
  ret void
}

define void @exclusive(ptr %p) {
  call i32 @llvm.aarch64.stxr.p0(i64 0, ptr %p) ; want error verify/intrinsic "argument 2.*elementtype"
  ret void
}

define void @level(ptr %p) {
  call void @llvm.aarch64.prefetch(ptr %p, i32 0, i32 4, i32 0, i32 0) ; want error verify/intrinsic "argument 3"
  ret void
}

define void @stream(ptr %p) {
  call void @llvm.aarch64.range.prefetch(ptr %p, i32 0, i32 2, i64 0) ; want error verify/intrinsic "argument 3"
  ret void
}

define void @signature(i64 %x) {
  call i32 @llvm.amdgcn.mbcnt.lo(i64 %x, i32 0) ; want error verify/intrinsic `i32 \(i32, i32\)`
  ret void
}

define void @range(ptr %p) {
  call void @llvm.nvvm.tensormap.replace.elemtype.p1(ptr addrspace(1) null, i32 16) ; want error verify/intrinsic "0 to 15"
  ret void
}

define void @few_registers() {
  call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 16) ; want error verify/intrinsic "24 to 256"
  ret void
}

define void @odd_registers() {
  call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 25) ; want error verify/intrinsic "multiple of 8"
  ret void
}

define void @chain(ptr %p) {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr %p, i32 -1, i32 inreg 0, i32 0, i32 0) ; want error verify/intrinsic "@chain is not"
  unreachable
end:
  ret void
}

define amdgpu_vs void @vertex_chain(ptr %p) {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr %p, i32 -1, i32 inreg 0, i32 0, i32 0)
  unreachable
end:
  ret void
}

define amdgpu_cs void @scalars(ptr %p) {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr %p, i32 -1, i32 0, i32 0, i32 0) ; want error verify/intrinsic "must be inreg"
  unreachable
end:
  ret void
}

define amdgpu_cs void @returns(ptr %p) {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr %p, i32 -1, i32 inreg 0, i32 0, i32 0) ; want error verify/intrinsic "unreachable"
  ret void
}

define amdgpu_cs_chain void @inactive() {
  call i32 @llvm.amdgcn.set.inactive.chain.arg.i32(i32 0, i32 1) ; want error verify/intrinsic "parameter"
  ret void
}

define amdgpu_ps void @exec(i32 %x) {
  call void @llvm.amdgcn.init.exec.from.input(i32 %x, i32 0) ; want error verify/intrinsic "inreg"
  ret void
}

define void @local_data(ptr addrspace(3) %p) {
  call void @llvm.amdgcn.s.prefetch.data.p3(ptr addrspace(3) %p, i32 0) ; want error verify/intrinsic "global or constant"
  ret void
}

define void @format(<4 x i32> %m) {
  call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v4i32.v4i32(<4 x i32> %m, <4 x i32> %m, <4 x float> poison, i32 4, i32 0, i32 0, i32 0, i32 0, i32 0) ; want error verify/intrinsic "argument 2.*at least 8"
  ret void
}

define void @whole_wave() {
  call void (ptr, ...) @llvm.amdgcn.call.whole.wave.isVoid.p0(ptr @wave, i64 0) ; want error verify/intrinsic "argument 2"
  ret void
}
