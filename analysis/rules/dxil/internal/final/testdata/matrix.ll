; rules: dxil/matrix
target triple = "dxil-ms-dx"

%dx.types.LinAlgMatrixC4M8N4U0S1 = type { i8* }
%dx.types.LinAlgMatrixC4M4N8U1S1 = type { i8* }
%dx.types.LinAlgMatrixC4M8N8U2S1 = type { i8* }
%dx.types.LinAlgMatrixC4M8N2U0S1 = type { i8* }
%dx.types.LinAlgMatrixC4M8N2U0S2 = type { i8* }
%dx.types.LinAlgMatrixC4M16N8U2S1 = type { i8* }
%dx.types.LinAlgMatrixC13M8N8U2S1 = type { i8* }
%dx.types.LinAlgMatrixC4M4N4U2S1 = type { i8* }

define void @main() {
  %a = call %dx.types.LinAlgMatrixC4M8N4U0S1 @dx.op.linAlgFillMatrix.mC4M8N4U0S1.i32(i32 -2147483636, i32 1)
  %b = call %dx.types.LinAlgMatrixC4M4N8U1S1 @dx.op.linAlgFillMatrix.mC4M4N8U1S1.i32(i32 -2147483636, i32 1)
  %c = call %dx.types.LinAlgMatrixC4M8N8U2S1 @dx.op.linAlgFillMatrix.mC4M8N8U2S1.i32(i32 -2147483636, i32 1)
  %thin = call %dx.types.LinAlgMatrixC4M8N2U0S1 @dx.op.linAlgFillMatrix.mC4M8N2U0S1.i32(i32 -2147483636, i32 1) ; want error dxil/matrix "K is 2"
  %group = call %dx.types.LinAlgMatrixC4M8N2U0S2 @dx.op.linAlgFillMatrix.mC4M8N2U0S2.i32(i32 -2147483636, i32 1)
  %tall = call %dx.types.LinAlgMatrixC4M16N8U2S1 @dx.op.linAlgFillMatrix.mC4M16N8U2S1.i32(i32 -2147483636, i32 1)
  %norm = call %dx.types.LinAlgMatrixC13M8N8U2S1 @dx.op.linAlgFillMatrix.mC13M8N8U2S1.i32(i32 -2147483636, i32 1) ; want error dxil/matrix "snorm_f32"
  %lost = call %dx.types.LinAlgMatrixC4M4N4U2S1 @dx.op.linAlgFillMatrix.mC4M4N4U2S1.i32(i32 -2147483636, i32 1) ; want error dxil/matrix "no record"
  %fits = call %dx.types.LinAlgMatrixC4M8N8U2S1 @dx.op.linAlgMatrixMultiplyAccumulate.mC4M8N8U2S1.mC4M8N4U0S1.mC4M4N8U1S1.mC4M8N8U2S1(i32 -2147483637, %dx.types.LinAlgMatrixC4M8N4U0S1 %a, %dx.types.LinAlgMatrixC4M4N8U1S1 %b, %dx.types.LinAlgMatrixC4M8N8U2S1 %c)
  %misfit = call %dx.types.LinAlgMatrixC4M16N8U2S1 @dx.op.linAlgMatrixMultiplyAccumulate.mC4M16N8U2S1.mC4M8N4U0S1.mC4M4N8U1S1.mC4M16N8U2S1(i32 -2147483637, %dx.types.LinAlgMatrixC4M8N4U0S1 %a, %dx.types.LinAlgMatrixC4M4N8U1S1 %b, %dx.types.LinAlgMatrixC4M16N8U2S1 %tall) ; want error dxil/matrix "16 x 8 for a product of 8 x 8"
  %unset = call %dx.types.LinAlgMatrixC4M8N8U2S1 @dx.op.linAlgMatrixMultiplyAccumulate.mC4M8N8U2S1.mC4M8N4U0S1.mC4M4N8U1S1.mC4M8N8U2S1(i32 -2147483637, %dx.types.LinAlgMatrixC4M8N4U0S1 %a, %dx.types.LinAlgMatrixC4M4N8U1S1 %b, %dx.types.LinAlgMatrixC4M8N8U2S1 undef) ; want error dxil/matrix "undef for argument 3"
  ret void
}

declare %dx.types.LinAlgMatrixC4M8N4U0S1 @dx.op.linAlgFillMatrix.mC4M8N4U0S1.i32(i32, i32)
declare %dx.types.LinAlgMatrixC4M4N8U1S1 @dx.op.linAlgFillMatrix.mC4M4N8U1S1.i32(i32, i32)
declare %dx.types.LinAlgMatrixC4M8N8U2S1 @dx.op.linAlgFillMatrix.mC4M8N8U2S1.i32(i32, i32)
declare %dx.types.LinAlgMatrixC4M8N2U0S1 @dx.op.linAlgFillMatrix.mC4M8N2U0S1.i32(i32, i32)
declare %dx.types.LinAlgMatrixC4M8N2U0S2 @dx.op.linAlgFillMatrix.mC4M8N2U0S2.i32(i32, i32)
declare %dx.types.LinAlgMatrixC4M16N8U2S1 @dx.op.linAlgFillMatrix.mC4M16N8U2S1.i32(i32, i32)
declare %dx.types.LinAlgMatrixC13M8N8U2S1 @dx.op.linAlgFillMatrix.mC13M8N8U2S1.i32(i32, i32)
declare %dx.types.LinAlgMatrixC4M4N4U2S1 @dx.op.linAlgFillMatrix.mC4M4N4U2S1.i32(i32, i32)
declare %dx.types.LinAlgMatrixC4M8N8U2S1 @dx.op.linAlgMatrixMultiplyAccumulate.mC4M8N8U2S1.mC4M8N4U0S1.mC4M4N8U1S1.mC4M8N8U2S1(i32, %dx.types.LinAlgMatrixC4M8N4U0S1, %dx.types.LinAlgMatrixC4M4N8U1S1, %dx.types.LinAlgMatrixC4M8N8U2S1)
declare %dx.types.LinAlgMatrixC4M16N8U2S1 @dx.op.linAlgMatrixMultiplyAccumulate.mC4M16N8U2S1.mC4M8N4U0S1.mC4M4N8U1S1.mC4M16N8U2S1(i32, %dx.types.LinAlgMatrixC4M8N4U0S1, %dx.types.LinAlgMatrixC4M4N8U1S1, %dx.types.LinAlgMatrixC4M16N8U2S1)

!dx.targetTypes = !{!3, !4, !5, !6, !7, !8, !9}
!dx.version = !{!0}
!dx.valver = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 10}
!1 = !{!"cs", i32 6, i32 10}
!2 = !{void ()* @main, !"main", null, null, !{i32 4, !{i32 32, i32 1, i32 1}}}
!3 = !{%dx.types.LinAlgMatrixC4M8N4U0S1 undef, i32 4, i32 8, i32 4, i32 0, i32 1}
!4 = !{%dx.types.LinAlgMatrixC4M4N8U1S1 undef, i32 4, i32 4, i32 8, i32 1, i32 1}
!5 = !{%dx.types.LinAlgMatrixC4M8N8U2S1 undef, i32 4, i32 8, i32 8, i32 2, i32 1}
!6 = !{%dx.types.LinAlgMatrixC4M8N2U0S1 undef, i32 4, i32 8, i32 2, i32 0, i32 1}
!7 = !{%dx.types.LinAlgMatrixC4M8N2U0S2 undef, i32 4, i32 8, i32 2, i32 0, i32 2}
!8 = !{%dx.types.LinAlgMatrixC4M16N8U2S1 undef, i32 4, i32 16, i32 8, i32 2, i32 1}
!9 = !{%dx.types.LinAlgMatrixC13M8N8U2S1 undef, i32 13, i32 8, i32 8, i32 2, i32 1}
