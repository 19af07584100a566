; rules: dxil/missing-gep, dxil/access-type
; fix: clean
; The GEP goes on into a struct that starts with the accessed type.
target triple = "dxil-pc-shadermodel6.3-library"

define float @first() {
  %pairs = alloca [2 x { float, i32 }], align 4
  %x = load float, ptr %pairs, align 4 ; want warning dxil/missing-gep "float.*%pairs.*i32"
  ret float %x
}
