; rules: dxil/binding-overlap
; No registers from register 0 wrap to all of them. Outside a library, -1 is a register like any other.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%S = type { i32 }

define void @main() {
  ret void
}

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.resources = !{!3}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 3}
!1 = !{!"ps", i32 6, i32 3}
!2 = !{void ()* @main, !"main", null, !3, null}
!3 = !{null, null, null, !{!4, !5, !6, !7}}
!4 = !{i32 0, %S* undef, !"all", i32 0, i32 0, i32 0, i32 0, null}
!5 = !{i32 1, %S* undef, !"one", i32 0, i32 2, i32 1, i32 0, null} ; want error dxil/binding-overlap "one.*overlaps.*all"
!6 = !{i32 2, %S* undef, !"last", i32 1, i32 -1, i32 1, i32 0, null}
!7 = !{i32 3, %S* undef, !"again", i32 1, i32 -1, i32 1, i32 0, null} ; want error dxil/binding-overlap "again.*overlaps.*last"
