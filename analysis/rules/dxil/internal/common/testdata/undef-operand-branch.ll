; rules: dxil/undef-operand
; fix: clean
target triple = "dxil-pc-shadermodel6.6-library"

define i32 @either() {
entry:
  br i1 undef, label %one, label %other ; want error dxil/undef-operand "br reads i1 undef"

one:
  ret i32 poison ; want error dxil/undef-operand "ret reads i32 poison"

other:
  ret i32 1
}
