; rules: dxil/missed-flag
; llegal: llvm 21
; A load from a constant buffer gives the back end scalars.
target triple = "dxil-pc-shadermodel6.6-compute"

%CB = type <{ <2 x half> }>

@cb = global target("dx.CBuffer", target("dx.Layout", %CB, 4, 0)) poison
@pair = external hidden addrspace(2) global <2 x half>

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %h = call target("dx.CBuffer", target("dx.Layout", %CB, 4, 0)) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr null)
  store target("dx.CBuffer", target("dx.Layout", %CB, 4, 0)) %h, ptr @cb
  %out = call target("dx.RawBuffer", <2 x half>, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", <2 x half>, 1, 0) %out, i32 0)
  %v = load <2 x half>, ptr addrspace(2) @pair
  store <2 x half> %v, ptr %p
  ret void
}

!hlsl.cbs = !{!0}
!dx.valver = !{!1}
!llvm.module.flags = !{!2}

!0 = !{ptr @cb, ptr addrspace(2) @pair}
!1 = !{i32 1, i32 8}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
