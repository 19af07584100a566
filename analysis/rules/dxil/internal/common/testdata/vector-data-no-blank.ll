; rules: dxil/vector-data
; fix: clean
; llegal: llvm 21
; No blank parts the keyword from the type.
target datalayout = "e-p:32:32"
target triple = "dxil-pc-shadermodel6.6-library"

%pair = type { float, <2 x i32> }
@g = internal addrspace(3) global%pair undef ; want warning dxil/vector-data `@g`

define float @first() {
  %x = load float, ptr addrspace(3) @g, align 4
  ret float %x
}
