; rules: dxil/undef-operand
; fix: clean
; A divisor must not become zero. Vectors, stores, calls and returns are silent.
target triple = "dxil-pc-shadermodel6.3-library"

define i32 @undefined(i32 %x, ptr %p) {
  %q = sdiv i32 undef, poison ; want dxil/undef-operand
  %f = fdiv half undef, undef ; want dxil/undef-operand
  %s = select i1 undef, double poison, double 1.0 ; want dxil/undef-operand
  %v = add <2 x i32> undef, <i32 undef, i32 1>
  store i32 undef, ptr %p, align 4
  %m = call i32 @llvm.smax.i32(i32 %x, i32 undef)
  ret i32 poison
}
