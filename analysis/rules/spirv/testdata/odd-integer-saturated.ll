; rules: spirv/odd-integer
; The translator makes a clamp of this pair.
target triple = "spir64-unknown-unknown"

declare i2 @llvm.fptosi.sat.i2.f32(float)

define spir_kernel void @bucket(ptr addrspace(1) %out, float %x) {
  %tiny = call i2 @llvm.fptosi.sat.i2.f32(float %x) ; want warning spirv/odd-integer "%tiny uses i2"
  %n = sext i2 %tiny to i32 ; want warning spirv/odd-integer "%n uses i2"
  store i32 %n, ptr addrspace(1) %out
  ret void
}
