; An OpenCL kernel that tests whether a point is inside a box. clang -O2 writes all() as a bitcast of the four answers.
target triple = "spirv64-unknown-unknown"

define spir_kernel void @cull(ptr addrspace(1) %out, <4 x float> %point, <4 x float> %limit) {
entry:
  %inside = fcmp olt <4 x float> %point, %limit
  %mask = bitcast <4 x i1> %inside to i4
  %all = icmp eq i4 %mask, -1
  %visible = zext i1 %all to i32
  store i32 %visible, ptr addrspace(1) %out, align 4
  ret void
}
