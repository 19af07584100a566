; rules: dxil/vector-op
; fix: none
; An access to a resource is one operation. A function may return a pointer into one.
target triple = "dxil-pc-shadermodel6.6-library"

@tint = external addrspace(2) global <4 x i32>

declare ptr @subscript(i32)

define void @f(i32 %i, i1 %first) {
  %h = call target("dx.TypedBuffer", <4 x i32>, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <4 x i32>, 1, 0, 0) %h, i32 %i)
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <4 x i32>, 1, 0, 0) %h, i32 0)
  %texel = load <4 x i32>, ptr %p
  store <4 x i32> %texel, ptr %q
  %either = select i1 %first, ptr %p, ptr %q
  %tint = load <4 x i32>, ptr addrspace(2) @tint
  store <4 x i32> %tint, ptr %either
  %returned = call ptr @subscript(i32 %i)
  store <4 x i32> %texel, ptr %returned ; want warning dxil/vector-op "store works on <4 x i32>, but DXIL"
  ret void
}
