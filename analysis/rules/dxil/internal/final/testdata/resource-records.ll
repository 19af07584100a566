; rules: dxil/resource-record
; Records that describe no possible resource.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%Res = type { i32 }

define void @main() {
  ret void
}

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"vs", i32 6, i32 0}
!2 = !{void ()* @main, !"main", null, !3, null}
!3 = !{!{!4, !5, !6, !7, !8, !9, !18, !19, !20}, !{!10, !11, !12, !13, !14}, !{!15, !16}, !{!17}}
!4 = !{i32 0, %Res* undef, !"", i32 0, i32 0, i32 1, i32 3, i32 4, !{i32 0, i32 9}}
!5 = !{i32 1, %Res* undef, !"", i32 0, i32 1, i32 1, i32 2, i32 4, !{i32 0, i32 9}} ; want error dxil/resource-record "SRV record 1 has a sample count"
!6 = !{i32 2, %Res* undef, !"", i32 0, i32 2, i32 1, i32 0, i32 0, !{i32 0, i32 9}} ; want error dxil/resource-record "SRV record 2 cannot be a kind 0"
!7 = !{i32 3, %Res* undef, !"", i32 0, i32 3, i32 1, i32 2, i32 0, null} ; want error dxil/resource-record "SRV record 3 is a Texture2D without"
!8 = !{i32 4, %Res* undef, !"", i32 0, i32 4, i32 1, i32 12, i32 0, !{i32 1, i32 6}} ; want error dxil/resource-record "SRV record 4 has a stride of 6"
!9 = !{i32 5, %Res* undef, !"", i32 0, i32 5, i32 1, i32 12, i32 0, !{i32 1, i32 2052}} ; want error dxil/resource-record "SRV record 5 has a stride of 2052"
!10 = !{i32 0, %Res* undef, !"", i32 0, i32 0, i32 1, i32 5, i1 false, i1 false, i1 false, !{i32 0, i32 9}} ; want error dxil/resource-record "UAV record 0 cannot be a TextureCube"
!11 = !{i32 1, %Res* undef, !"", i32 0, i32 1, i32 1, i32 11, i1 false, i1 true, i1 false, null} ; want error dxil/resource-record "UAV record 1 is a RWRawBuffer"
!12 = !{i32 2, %Res* undef, !"", i32 0, i32 2, i32 1, i32 12, i1 true, i1 true, i1 false, null} ; want error dxil/resource-record "UAV record 2 has a counter"
!13 = !{i32 3, %Res* undef, !"", i32 0, i32 3, i32 1, i32 2, i1 false, i1 false, i1 true, !{i32 0, i32 9}} ; want error dxil/resource-record "UAV record 3 is rasterizer ordered"
!14 = !{i32 4, %Res* undef, !"", i32 0, i32 4, i32 1, i32 12, i1 false, i1 true, i1 false, null}
!15 = !{i32 0, %Res* undef, !"", i32 0, i32 0, i32 1, i32 65536, null}
!16 = !{i32 1, %Res* undef, !"", i32 0, i32 1, i32 1, i32 65537, null} ; want error dxil/resource-record "CBV record 1 has 65537 bytes, more"
!17 = !{i32 0, %Res* undef, !"", i32 0, i32 0, i32 1, i32 3, null} ; want error dxil/resource-record "sampler record 0 has mode 3"
!18 = !{i32 6, %Res* undef, !"", i32 0, i32 6, i32 1, i32 10, i32 0, !{i32 0, i32 12}} ; want error dxil/resource-record "SRV record 6.*unorm_f16"
!19 = !{i32 7, %Res* undef, !"", i32 0, i32 7, i32 1, i32 10, i32 0, !{i32 0, i32 15}} ; want error dxil/resource-record "SRV record 7.*snorm_f64"
!20 = !{i32 8, %Res* undef, !"", i32 0, i32 8, i32 1, i32 10, i32 0, !{i32 0, i32 14}}
