; rules: dxil/signature-element, dxil/signature-packing, dxil/metadata-shape
; Elements that are sound alone, but clash.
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
!2 = !{void ()* @main, !"main", !{!{!3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15}, !{!16, !17}, null}, null, null}
!3 = !{i32 0, !"A", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 2, i32 0, i8 0, null}
!4 = !{i32 0, !"B", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 1, i32 0, i8 2, null}
!5 = !{i32 0, !"C", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 1, i32 0, i8 1, null} ; want error dxil/signature-packing "the input element C overlaps A"
!6 = !{i32 0, !"D", i8 9, i8 0, !{i32 0}, i8 1, i32 1, i8 1, i32 0, i8 3, null} ; want error dxil/signature-packing "the input element D shares a row"
!7 = !{i32 0, !"a", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 1, i32 1, i8 0, null} ; want error dxil/signature-packing "the input element a repeats index 0"
!8 = !{i32 0, !"SV_IsFrontFace", i8 5, i8 13, !{i32 0}, i8 1, i32 1, i8 1, i32 2, i8 0, null}
!9 = !{i32 0, !"E", i8 9, i8 0, !{i32 0}, i8 1, i32 1, i8 1, i32 2, i8 1, null} ; want error dxil/signature-packing "the input.*SV_IsFrontFace"
!10 = !{i32 0, !"F", i8 9, i8 0, !{i32 0, i32 1}, i8 1, i32 2, i8 1, i32 3, i8 0, null}
!11 = !{i32 0, !"SV_PrimitiveID", i8 5, i8 10, !{i32 0}, i8 1, i32 1, i8 1, i32 4, i8 1, null} ; want error dxil/signature-packing "the input element SV_PrimitiveID"
!12 = !{i32 0, !"G", i8 9, i8 0, !{i32 0, i32 1}, i8 2, i32 2, i8 1, i32 31, i8 0, null} ; want error dxil/signature-packing "the input element G has 2 rows"
!13 = !{i32 0, !"SV_ClipDistance", i8 9, i8 6, !{i32 0, i32 1}, i8 2, i32 2, i8 1, i32 5, i8 0, null}
!14 = !{i32 0, !"SV_CullDistance", i8 9, i8 7, !{i32 0}, i8 2, i32 1, i8 1, i32 5, i8 1, null}
!15 = !{i32 0, !"SV_CullDistance", i8 9, i8 7, !{i32 1}, i8 2, i32 1, i8 1, i32 7, i8 0, null} ; want error dxil/signature-packing "the input element SV_CullDistance1"
!16 = !{i32 0, !"SV_Depth", i8 9, i8 17, !{i32 0}, i8 0, i32 1, i8 1, i32 -1, i8 -1, null}
!17 = !{i32 0, !"SV_DepthLessEqual", i8 9, i8 18, !{i32 0}, i8 0, i32 1, i8 1, i32 -1, i8 -1, null} ; want error dxil/signature-packing "SV_DepthLessEqual.*SV_Depth"
