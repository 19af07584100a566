; rules: dxil/signature-element, dxil/signature-packing, dxil/metadata-shape
; Elements that do not fit their semantic. Their ids are ignored, as in DXC.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
  ret void
}

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"ps", i32 6, i32 0}
!2 = !{void ()* @main, !"main", !{!{!3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14}, !{!15, !16, !17, !18, !19, !20, !21}, null}, null, null}
!3 = !{i32 0, !"sv_position", i8 9, i8 3, !{i32 0}, i8 4, i32 1, i8 4, i32 0, i8 0, null}
!4 = !{i32 0, !"ANY", i8 9, i8 2, !{i32 0}, i8 2, i32 1, i8 1, i32 1, i8 0, null}
!5 = !{i32 0, !"SV_SampleIndex", i8 5, i8 12, !{i32 0}, i8 1, i32 1, i8 1, i32 -1, i8 -1, null}
!6 = !{i32 0, !"SV_VertexID", i8 5, i8 1, !{i32 0}, i8 1, i32 1, i8 1, i32 2, i8 0, null} ; want error dxil/signature-element "the input element SV_VertexID"
!7 = !{i32 0, !"FACE", i8 5, i8 13, !{i32 0}, i8 1, i32 1, i8 1, i32 3, i8 0, null}
!8 = !{i32 0, !"SV_PrimitiveID", i8 9, i8 10, !{i32 0}, i8 1, i32 1, i8 1, i32 4, i8 0, null} ; want error dxil/signature-element "the input element SV_PrimitiveID"
!9 = !{i32 0, !"SV_IsFrontFace", i8 5, i8 13, !{i32 1}, i8 1, i32 1, i8 1, i32 5, i8 0, null} ; want error dxil/signature-element "SV_IsFrontFace1.*SV_IsFrontFace"
!10 = !{i32 0, !"COUNT", i8 5, i8 0, !{i32 0}, i8 2, i32 1, i8 1, i32 6, i8 0, null} ; want error dxil/signature-element "the input element COUNT is of u32"
!11 = !{i32 0, !"WIDE", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 3, i32 7, i8 2, null} ; want error dxil/signature-element "the input element WIDE has 3 columns"
!12 = !{i32 0, !"TALL", i8 9, i8 0, !{i32 0}, i8 2, i32 2, i8 1, i32 8, i8 0, null} ; want error dxil/signature-element "the input element TALL has 2 rows"
!13 = !{i32 0, !"LOST", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 1, i32 -1, i8 -1, null} ; want error dxil/signature-element "the input element LOST has no start"
!14 = !{i32 0, !"LATE", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 1, i32 10, i8 0, !{i32 0, i32 1}} ; want error dxil/signature-element "the input element LATE is in stream"
!15 = !{i32 0, !"SV_Target", i8 9, i8 16, !{i32 7}, i8 0, i32 1, i8 1, i32 7, i8 0, null}
!16 = !{i32 0, !"SV_Target", i8 9, i8 16, !{i32 8}, i8 0, i32 1, i8 1, i32 8, i8 0, null} ; want error dxil/signature-element "SV_Target8.*SV_Target"
!17 = !{i32 0, !"SV_Target", i8 9, i8 16, !{i32 1}, i8 0, i32 1, i8 1, i32 1, i8 1, null} ; want error dxil/signature-element "the output element SV_Target1 starts"
!18 = !{i32 0, !"SV_Target", i8 9, i8 16, !{i32 2}, i8 2, i32 1, i8 1, i32 2, i8 0, null} ; want error dxil/signature-element "the output element SV_Target2"
!19 = !{i32 0, !"SV_Target", i8 10, i8 16, !{i32 3}, i8 0, i32 1, i8 1, i32 3, i8 0, null} ; want error dxil/signature-element "the output element SV_Target3 is 1 x"
!20 = !{i32 0, !"SV_Depth", i8 9, i8 17, !{i32 0}, i8 0, i32 1, i8 1, i32 4, i8 0, null} ; want error dxil/signature-element "the output element SV_Depth is not"
!21 = !{i32 0, !"COLOR", i8 9, i8 0, !{i32 0}, i8 0, i32 1, i8 1, i32 5, i8 0, null} ; want error dxil/signature-element "the output element COLOR is of kind"
