; rules: dxil/binding-overlap
; fix: none
; Unbounded ranges in both spellings, across functions. Implicit and variable bindings take no register.
target triple = "dxil-pc-shadermodel6.6-library"

define void @first(i32 %register) {
  %all = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 8, i32 -1, i32 0, ptr null)
  %all23 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 1, i32 8, i32 0, i32 0, ptr null)
  %below = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 8, i32 0, ptr null)
  %variable = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 %register, i32 1, i32 0, ptr null)
  %implicit = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 9, i32 1, i32 0, ptr null)
  %constants = call target("dx.CBuffer", { float }) @llvm.dx.resource.handlefrombinding(i32 0, i32 9, i32 1, i32 0, ptr null)
  %sampler = call target("dx.Sampler", 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 9, i32 1, i32 0, ptr null)
  ret void
}

define void @second() {
  %high = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 4000000, i32 1, i32 0, ptr null) ; want error dxil/binding-overlap "the resource at u4000000 overlaps"
  %high23 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 1, i32 7, i32 2, i32 0, ptr null) ; want error dxil/binding-overlap "the resource at u7 to u8, space1"
  %all = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 8, i32 -1, i32 1, ptr null) ; want error dxil/binding-overlap "the resource at u8 and up overlaps"
  %below = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 8, i32 1, ptr null)
  ret void
}
