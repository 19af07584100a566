; rules: dxil/ambiguous-resource
; fix: none
; llegal: llvm 23
; A branch around a sample would leave its derivatives undefined, so the fix is not safe.
target triple = "dxil-pc-shadermodel6.6-library"

define <4 x float> @albedo(i1 %front, <2 x float> %uv) {
  %a = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %b = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %s = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %t = select i1 %front, target("dx.Texture", <4 x float>, 0, 0, 0, 2) %a, target("dx.Texture", <4 x float>, 0, 0, 0, 2) %b
  %c = call <4 x float> @llvm.dx.resource.sample(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %t, target("dx.Sampler", 0) %s, <2 x float> %uv, <2 x i32> zeroinitializer) ; want error dxil/ambiguous-resource "%t may stand for"
  ret <4 x float> %c
}
