; rules: dxil/shader-flags
; fix: clean
; An entry without properties gets a list.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
  %q = fdiv double 1.0, 3.0
  %w = zext i16 1 to i64
  ret void
}

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"ps", i32 6, i32 0}
!2 = !{void ()* @main, !"main", null, null, null} ; want error dxil/shader-flags "the shader flags lack"
