; rules: dxil/undef-operand
; fix: clean
; A divisor must not become zero. Vectors, stores, calls and returns are silent.
target triple = "dxil-pc-shadermodel6.3-library"

define i32 @undefined(i32 %x, ptr %p) {
  %q = sdiv i32 undef, poison ; want warning dxil/undef-operand "%q.*i32"
  %f = fdiv half undef, undef ; want warning dxil/undef-operand "%f.*half"
  %s = select i1 undef, double poison, double 1.0 ; want warning dxil/undef-operand "%s.*i1"
  %v = add <2 x i32> undef, <i32 undef, i32 1>
  store i32 undef, ptr %p, align 4
  %m = call i32 @llvm.smax.i32(i32 %x, i32 undef)
  ret i32 poison ; want error dxil/undef-operand "ret reads"
}
