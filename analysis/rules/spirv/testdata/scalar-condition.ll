; rules: spirv/scalar-condition
; fix: clean
; Only a vector with a scalar condition is at fault.
target triple = "spirv64v1.2-unknown-unknown"

define spir_kernel void @run(i32 %n, <4 x float> %a, <4 x float> %b, ptr addrspace(1) %out) {
  %c = icmp eq i32 %n, 0
  %r = select i1 %c, <4 x float> %a, <4 x float> %b ; want error spirv/scalar-condition "%r selects <4 x float>"
  %less = fcmp olt <4 x float> %r, %a
  %least = select <4 x i1> %less, <4 x float> %r, <4 x float> %a
  store <4 x float> %least, ptr addrspace(1) %out
  %m = select i1 %c, i32 1, i32 %n
  store i32 %m, ptr addrspace(1) %out
  ret void
}
