; rules: dxil/bitcast, dxil/out-of-bounds, dxil/stage-state
; DXC lays a vector out as an array, so these sizes are 48 and 24 bytes, where LLVM would have 64 and 32.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%Matrix = type { [4 x <3 x float>] }
%Payload = type { <4 x float>, <2 x i32> }

define void @miss(%Payload* %payload) {
  %lanes = alloca [12 x float], align 4
  %matrix = bitcast [12 x float]* %lanes to %Matrix*
  ret void
}

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2, !3}

!0 = !{i32 1, i32 3}
!1 = !{!"lib", i32 6, i32 3}
!2 = !{null, !"", null, null, null}
!3 = !{void (%Payload*)* @miss, !"miss", null, null, !{i32 8, i32 11, i32 6, i32 24}}
