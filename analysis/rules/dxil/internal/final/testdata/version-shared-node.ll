; rules: dxil/version
; fix: clean
; The node also serves !dx.valver, which must keep its value.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
  ret void
}

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}
!dx.valver = !{!0}

!0 = !{i32 1, i32 0} ; want error dxil/version "shader model 6.2 needs DXIL 1.2, not"
!1 = !{!"ps", i32 6, i32 2}
!2 = !{void ()* @main, !"main", null, null, null}
