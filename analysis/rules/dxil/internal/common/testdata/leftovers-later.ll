; rules: dxil/unused-declaration, dxil/unknown-metadata
; Later back ends delete these.
target triple = "dxil-pc-shadermodel6.6-library"

@spare = internal addrspace(3) global i32 undef

!notes = !{}
