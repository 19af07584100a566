; rules: dxil/unused-declaration, dxil/unknown-metadata
; fix: clean
; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.6-library"

@spare = internal addrspace(3) global i32 undef ; want error dxil/unused-declaration "@spare.*LLVM 21"
@exported = global i32 0

declare void @elsewhere()
declare float @llvm.sqrt.f32(float)

!notes = !{} ; want error dxil/unknown-metadata "!notes"
