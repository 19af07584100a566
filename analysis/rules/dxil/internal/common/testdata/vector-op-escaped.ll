; rules: dxil/vector-op
; fix: none
; A typed buffer's element is stored through a parameter and through a reloaded pointer. Split, it would not validate.
target triple = "dxil-pc-shadermodel6.6-compute"

@name = private constant [2 x i8] c"b\00"

define internal void @put(ptr %p) alwaysinline {
  store <4 x float> zeroinitializer, ptr %p ; want warning dxil/vector-op
  ret void
}

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %slot = alloca ptr
  %handle = call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr @name)
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %handle, i32 0)
  call void @put(ptr %element)
  store ptr %element, ptr %slot
  %again = load ptr, ptr %slot
  store <4 x float> zeroinitializer, ptr %again ; want warning dxil/vector-op
  ret void
}
