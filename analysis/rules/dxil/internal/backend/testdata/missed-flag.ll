; rules: dxil/missed-flag, dxil/precision-cast
; fix: clean
; llegal: llvm 21
; The back end sees the scalars of the i16 in a cast, and those of a typed i64 as it splits them.
target triple = "dxil-pc-shadermodel6.6-compute"

@name = private constant [4 x i8] c"Out\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %raw = call target("dx.RawBuffer", <2 x double>, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr @name)
  %raw.at = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", <2 x double>, 1, 0) %raw, i32 %id)
  %pair = load <2 x double>, ptr %raw.at
  store <2 x double> %pair, ptr %raw.at ; want error dxil/missed-flag "<2 x double> is stored"
  %typed = call target("dx.TypedBuffer", <2 x i64>, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, i1 false, ptr @name)
  %typed.at = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <2 x i64>, 1, 0, 0) %typed, i32 %id)
  %longs = load <2 x i64>, ptr %typed.at
  store <2 x i64> %longs, ptr %typed.at
  %short = call target("dx.RawBuffer", <2 x i16>, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, i1 false, ptr @name)
  %short.at = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", <2 x i16>, 1, 0) %short, i32 %id)
  store <2 x i16> <i16 1, i16 2>, ptr %short.at
  %low = trunc i32 %id to i16
  %half = bitcast i16 %low to half
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
!llvm.module.flags = !{!1}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
