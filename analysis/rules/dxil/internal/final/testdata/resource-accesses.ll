; rules: dxil/resource-kind, dxil/resource-coordinates, dxil/texture-offset, dxil/store-mask, dxil/handle-range, dxil/handle-source, dxil/out-of-bounds
; fix: none
; Each wrong access gets one finding, and the right ones beside them none.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%dx.types.CBufRet.f32 = type { float, float, float, float }
%Res = type { i32 }

define void @main() {
  %plane = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  %cube = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 1, i32 1, i1 false)
  %ints = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 2, i32 2, i1 false)
  %multi = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 3, i32 3, i1 false)
  %rw = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %items = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
  %cb = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)
  %s = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 0, i32 0, i1 false)
  %cmp = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 1, i32 1, i1 false)
  %v1 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %plane, %dx.types.Handle %s, float 1.0, float 1.0, float undef, float undef, i32 0, i32 0, i32 undef, float undef)
  %v2 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %plane, %dx.types.Handle %s, float 1.0, float 1.0, float undef, float undef, i32 undef, i32 undef, i32 undef, float undef)
  %v3 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %cube, %dx.types.Handle %s, float 1.0, float 1.0, float 1.0, float undef, i32 0, i32 undef, i32 undef, float undef)
  %v4 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %plane, %dx.types.Handle %cmp, float 1.0, float 1.0, float undef, float undef, i32 0, i32 0, i32 undef, float undef) ; want error dxil/resource-kind "Sample needs.*%cmp"
  %v5 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %plane, %dx.types.Handle %cb, float 1.0, float 1.0, float undef, float undef, i32 0, i32 0, i32 undef, float undef) ; want error dxil/resource-kind "Sample needs.*%cb"
  %v6 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %ints, %dx.types.Handle %s, float 1.0, float 1.0, float undef, float undef, i32 0, i32 0, i32 undef, float undef) ; want error dxil/resource-kind "Sample needs.*%ints"
  %v7 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %rw, %dx.types.Handle %s, float 1.0, float 1.0, float undef, float undef, i32 0, i32 0, i32 undef, float undef) ; want error dxil/resource-kind "Sample needs.*%rw"
  %v8 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %multi, %dx.types.Handle %s, float 1.0, float 1.0, float undef, float undef, i32 0, i32 0, i32 undef, float undef) ; want error dxil/resource-kind "Sample needs.*%multi"
  %v9 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %cube, %dx.types.Handle %s, float 1.0, float 1.0, float undef, float undef, i32 undef, i32 undef, i32 undef, float undef) ; want error dxil/resource-coordinates "Sample of a TextureCube needs"
  %v10 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %plane, %dx.types.Handle %s, float 1.0, float 1.0, float undef, float undef, i32 1, i32 undef, i32 undef, float undef) ; want error dxil/texture-offset "Sample of a Texture2D needs offset"
  %v11 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %plane, %dx.types.Handle %s, float 1.0, float 1.0, float undef, float undef, i32 -8, i32 8, i32 undef, float undef) ; want error dxil/texture-offset "the offset 8 of Sample must"
  %v12 = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %plane, i32 0, i32 0, i32 0, i32 undef, i32 undef, i32 undef, i32 undef)
  %v13 = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %multi, i32 undef, i32 0, i32 0, i32 undef, i32 undef, i32 undef, i32 undef) ; want error dxil/resource-coordinates "TextureLoad of a Texture2DMS needs"
  %v14 = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %cube, i32 0, i32 0, i32 0, i32 undef, i32 undef, i32 undef, i32 undef) ; want error dxil/resource-kind "TextureLoad.*%cube"
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %items, i32 0, i32 0, i32 1, i32 undef, i32 undef, i32 undef, i8 1)
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %items, i32 0, i32 undef, i32 1, i32 undef, i32 undef, i32 undef, i8 1) ; want error dxil/resource-coordinates "BufferStore of a RWStructuredBuffer"
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %items, i32 0, i32 0, i32 undef, i32 1, i32 undef, i32 undef, i8 2) ; want error dxil/store-mask "the mask of BufferStore is 2"
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %items, i32 0, i32 0, i32 1, i32 undef, i32 undef, i32 undef, i8 3) ; want error dxil/store-mask `the mask of BufferStore is 3 \(xy\)`
  call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %rw, i32 0, i32 0, i32 undef, float 1.0, float undef, float undef, float undef, i8 1) ; want error dxil/store-mask "the mask of TextureStore is 1"
  %v15 = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %items, i8 1) ; want error dxil/resource-kind "BufferUpdateCounter.*%items"
  %v16 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %cb, i32 1)
  %v17 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %cb, i32 2) ; want error dxil/out-of-bounds "CBufferLoadLegacy reads at byte 32"
  %v18 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %plane, i32 2) ; want error dxil/resource-kind "CBufferLoadLegacy.*%plane"
  %either = select i1 true, %dx.types.Handle %plane, %dx.types.Handle %rw
  %v19 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %either, %dx.types.Handle %s, float 1.0, float 1.0, float undef, float undef, i32 0, i32 0, i32 undef, float undef) ; want error dxil/handle-source "the handle %either of Sample is not"
  %register = add i32 0, 0
  %v20 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 %register, i1 false) ; want error dxil/handle-range "the register is %register, but SRV"
  %v21 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 4, i32 0, i32 0, i1 false) ; want error dxil/handle-range "CreateHandle is given class 4"
  %none = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 4, i32 0, i1 false) ; want error dxil/handle-range "there is no SRV record 4"
  %v22 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %none, %dx.types.Handle %s, float 1.0, float 1.0, float undef, float undef, i32 0, i32 0, i32 undef, float undef)
  ret void
}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1)
declare %dx.types.ResRet.f32 @dx.op.sample.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float)
declare %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i32)
declare void @dx.op.bufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8)
declare void @dx.op.textureStore.f32(i32, %dx.types.Handle, i32, i32, i32, float, float, float, float, i8)
declare i32 @dx.op.bufferUpdateCounter(i32, %dx.types.Handle, i8)
declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32)

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"ps", i32 6, i32 0}
!2 = !{void ()* @main, !"main", null, !3, !{i32 0, i64 16}}
!3 = !{!{!4, !5, !6, !7}, !{!8, !9}, !{!10}, !{!11, !12}}
!4 = !{i32 0, %Res* undef, !"", i32 0, i32 0, i32 1, i32 2, i32 0, !{i32 0, i32 9}}
!5 = !{i32 1, %Res* undef, !"", i32 0, i32 1, i32 1, i32 5, i32 0, !{i32 0, i32 9}}
!6 = !{i32 2, %Res* undef, !"", i32 0, i32 2, i32 1, i32 2, i32 0, !{i32 0, i32 5}}
!7 = !{i32 3, %Res* undef, !"", i32 0, i32 3, i32 1, i32 3, i32 0, !{i32 0, i32 9}}
!8 = !{i32 0, %Res* undef, !"", i32 0, i32 0, i32 1, i32 2, i1 false, i1 false, i1 false, !{i32 0, i32 9}}
!9 = !{i32 1, %Res* undef, !"", i32 0, i32 1, i32 1, i32 12, i1 false, i1 false, i1 false, !{i32 1, i32 4}}
!10 = !{i32 0, %Res* undef, !"", i32 0, i32 0, i32 1, i32 20, null}
!11 = !{i32 0, %Res* undef, !"", i32 0, i32 0, i32 1, i32 0, null}
!12 = !{i32 1, %Res* undef, !"", i32 0, i32 1, i32 1, i32 1, null}
