; rules: dxil/op-operand, dxil/op-signature, dxil/op-stage
; This is the one operation whose hit object the validator lets be undef.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.HitObject = type { i8* }
%struct.Attributes = type { float }

define void @main() {
  %out = alloca %struct.Attributes, align 4
  call void @dx.op.hitObject_Attributes.struct.Attributes(i32 289, %dx.types.HitObject undef, %struct.Attributes* %out)
  ret void
}

declare void @dx.op.hitObject_Attributes.struct.Attributes(i32, %dx.types.HitObject, %struct.Attributes*)

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2, !3}

!0 = !{i32 1, i32 9}
!1 = !{!"lib", i32 6, i32 9}
!2 = !{null, !"", null, null, null}
!3 = !{void ()* @main, !"main", null, null, !{i32 8, i32 7}}
