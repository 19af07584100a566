; rules: dxil/instruction
; fix: none
; Only unreachable may follow this intrinsic.
target triple = "dxil-pc-shadermodel6.3-library"

define amdgpu_cs void @jump(ptr %next) {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr %next, i32 1, i32 inreg 2, i32 3, i32 0)
  unreachable ; want error dxil/instruction "refuses unreachable"
}
