; rules: dxil/signature-element, dxil/signature-packing, dxil/metadata-shape, dxil/resource-kind
; DXC names a system value by its kind and gives it index 0 if it has none, loads a packed type as u32, lets a 64-bit
; element set no width for its row, ignores a sampler's tags, and takes a tbuffer among the CBVs for an SRV.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }
%Resource = type { i32 }

define void @main() {
  %table = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)
  %row = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %table, i32 0, i32 undef)
  ret void
}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1)
declare %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32, %dx.types.Handle, i32, i32)

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 2}
!1 = !{!"ps", i32 6, i32 2}
!2 = !{void ()* @main, !"main", !{!{!3, !4, !5, !6, !7}, !{!8}, null}, !{null, null, !{!9}, !{!10}}, !{i32 0, i64 8388608}}
!3 = !{i32 0, !"POSITION", i8 9, i8 3, !{i32 0}, i8 4, i32 1, i8 4, i32 0, i8 0, null}
!4 = !{i32 1, !"POSITION", i8 18, i8 0, !{i32 0}, i8 1, i32 1, i8 1, i32 1, i8 0, null}
!5 = !{i32 2, !"SV_SampleIndex", i8 5, i8 12, !{}, i8 1, i32 1, i8 1, i32 -1, i8 -1, null}
!6 = !{i32 3, !"WIDE", i8 10, i8 0, !{i32 0}, i8 1, i32 1, i8 1, i32 2, i8 0, null}
!7 = !{i32 4, !"NARROW", i8 8, i8 0, !{i32 0}, i8 1, i32 1, i8 1, i32 2, i8 1, null}
!8 = !{i32 0, !"SV_Target0", i8 9, i8 16, !{}, i8 0, i32 1, i8 4, i32 0, i8 0, null}
!9 = !{i32 0, %Resource* undef, !"table", i32 0, i32 0, i32 1, i32 4, !{i32 0, i1 true}}
!10 = !{i32 0, %Resource* undef, !"linear", i32 0, i32 0, i32 1, i32 0, !{i32 7}}
