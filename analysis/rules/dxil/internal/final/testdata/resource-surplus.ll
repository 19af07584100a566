; rules: dxil/resource-kind, dxil/resource-coordinates, dxil/texture-offset, dxil/store-mask, dxil/handle-range, dxil/handle-source, dxil/out-of-bounds
; fix: clean
; What an access never reads becomes undef.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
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
  %v1 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %plane, %dx.types.Handle %s, float 1.0, float 1.0, float undef, float undef, i32 0, i32 0, i32 0, float undef) ; want error dxil/texture-offset "Sample of a Texture2D has no offset"
  %v2 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %plane, %dx.types.Handle %s, float 1.0, float 1.0, float undef, float undef, i32 undef, i32 1, i32 1, float undef) ; want error dxil/texture-offset "Sample of a Texture2D has no offset"
  %v3 = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %rw, i32 0, i32 0, i32 0, i32 undef, i32 undef, i32 undef, i32 undef) ; want error dxil/resource-coordinates "TextureLoad of a RWTexture2D has no"
  %v4 = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %rw, i32 undef, i32 0, i32 0, i32 undef, i32 0, i32 0, i32 undef) ; want error dxil/texture-offset "TextureLoad of a RWTexture2D has no"
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %items, i32 0, i32 0, i32 1, i32 2, i32 3, i32 4, i8 3) ; want error dxil/store-mask `the mask of BufferStore is 3 \(xy\)`
  ret void
}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1)
declare %dx.types.ResRet.f32 @dx.op.sample.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float)
declare %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i32)
declare void @dx.op.bufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8)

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
