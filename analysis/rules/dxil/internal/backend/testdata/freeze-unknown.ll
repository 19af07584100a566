; rules: dxil/freeze
; fix: none
; None of these operands is known to be defined, and a handle has no zero.
target triple = "dxil-pc-shadermodel6.3-library"

define void @unknown(i32 %x, ptr %p, <2 x i32> noundef %v) {
  %loaded = load i32, ptr %p, align 4
  %beyond = extractelement <2 x i32> %v, i32 2
  %a = freeze i32 %x ; want warning dxil/freeze "%a.*i32.*%x"
  %b = freeze i32 %loaded ; want warning dxil/freeze "%b.*i32.*%loaded"
  %c = freeze i32 %beyond ; want warning dxil/freeze "%c.*i32.*%beyond"
  %d = freeze <2 x i32> <i32 1, i32 poison> ; want warning dxil/freeze "%d.*<2 x i32>.*i32"
  %e = freeze target("dx.CBuffer", i32) poison ; want warning dxil/freeze `%e.*"dx.CBuffer".*i32`
  ret void
}
