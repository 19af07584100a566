; rules: dxil/shader-flags
; fix: clean
; Unchecked bits stay, and vectors do not count.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
  %v = fadd <2 x double> zeroinitializer, zeroinitializer
  %x = extractelement <2 x double> %v, i32 0
  ret void
}

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 9}
!1 = !{!"cs", i32 6, i32 9}
!2 = !{void ()* @main, !"main", null, null, !3}
!3 = !{i32 0, i64 8388613, i32 4, !{i32 1, i32 1, i32 1}} ; want error dxil/shader-flags "the shader flags have"
