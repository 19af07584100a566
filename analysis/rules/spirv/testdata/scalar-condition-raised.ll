; rules: spirv/scalar-condition
; llc writes SPIR-V 1.4 unless it is asked not to, and so does the translator for the sake of nsw.
target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(i32 %n, <4 x float> %a, <4 x float> %b, ptr addrspace(1) %out) {
  %m = add nsw i32 %n, 1
  %c = icmp eq i32 %m, 0
  %r = select i1 %c, <4 x float> %a, <4 x float> %b
  store <4 x float> %r, ptr addrspace(1) %out
  ret void
}
