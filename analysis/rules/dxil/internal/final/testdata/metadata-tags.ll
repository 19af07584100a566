; rules: dxil/metadata-shape, dxil/resource-record, dxil/signature-element
; An unknown tag spoils its record, which then gets no other finding.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%Res = type { i32 }

define void @main() {
  ret void
}

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}
!dx.typeAnnotations = !{!9}

!0 = !{i32 1, i32 0}
!1 = !{!"ps", i32 6, i32 0}
!2 = !{void ()* @main, !"main", !{!{!3}, null, null}, !{!{!5}, !{!7}, null, null}, !8}
!3 = !{i32 0, !"A", i8 5, i8 0, !{i32 0}, i8 2, i32 1, i8 1, i32 0, i8 0, !4}
!4 = !{i32 7, i32 1} ; want error dxil/metadata-shape "7 is not a tag that the tag list"
!5 = !{i32 0, %Res* undef, !"", i32 0, i32 0, i32 1, i32 2, i32 0, !6}
!6 = !{i32 64, i32 9} ; want error dxil/metadata-shape "64 is not a tag that the tag list"
!7 = !{i32 1, %Res* undef, !"", i32 0, i32 1, i32 1, i32 2, i1 false, i1 false, i1 false, !{i32 0, i32 9}} ; want error dxil/metadata-shape "the UAV record has id 1"
!8 = !{i32 0} ; want error dxil/metadata-shape "the list of properties has 1 fields"
!9 = !{i32 0, %Res undef, !{i32 4, !10, !{i32 0, !{}}}}
!10 = !{i32 6, !"x", i32 0, i32 9} ; want error dxil/metadata-shape "0 is not a tag that the field"
