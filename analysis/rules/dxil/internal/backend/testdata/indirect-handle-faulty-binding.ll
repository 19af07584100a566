; rules: dxil/indirect-handle
; fix: none
; llegal: llvm 21
; A binding that does not verify is not made again, which would repeat its error.
target triple = "dxil-pc-shadermodel6.6-library"

@out = internal global target("dx.RawBuffer", i32, 1, 0) poison

declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32)

define void @bind() {
  %bound = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0) ; want error verify/intrinsic "is called as"
  store target("dx.RawBuffer", i32, 1, 0) %bound, ptr @out
  ret void
}

define void @clear(i32 %i) {
  %handle = load target("dx.RawBuffer", i32, 1, 0), ptr @out ; want error dxil/indirect-handle "%handle is loaded from @out"
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %handle, i32 %i)
  store i32 0, ptr %p, align 4
  ret void
}
