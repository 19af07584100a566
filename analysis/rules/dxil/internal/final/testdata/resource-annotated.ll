; rules: dxil/resource-kind, dxil/resource-coordinates, dxil/texture-offset, dxil/store-mask, dxil/handle-range, dxil/handle-source, dxil/out-of-bounds, dxil/op-shader-model
; From 6.7 integers can be sampled and offsets computed. The annotation says what a resource is.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.ResourceProperties = type { i32, i32 }

define void @main() {
  %b = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 2, i32 -1, i32 0, i8 0 }, i32 900, i1 false)
  %v1 = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind zeroinitializer, i32 1, i1 false) ; want error dxil/handle-range "the index is a register number"
  %v2 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false) ; want error dxil/op-shader-model "CreateHandle ends with shader model"
  %ints = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %b, %dx.types.ResourceProperties { i32 2, i32 261 })
  %rw = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %b, %dx.types.ResourceProperties { i32 4098, i32 265 })
  %s = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %b, %dx.types.ResourceProperties { i32 14, i32 0 })
  %none = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %b, %dx.types.ResourceProperties zeroinitializer) ; want error dxil/handle-range "the properties given"
  %offset = add i32 0, 20
  %v3 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %ints, %dx.types.Handle %s, float 1.0, float 1.0, float undef, float undef, i32 %offset, i32 20, i32 undef, float undef)
  %v4 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %rw, %dx.types.Handle %s, float 1.0, float 1.0, float undef, float undef, i32 0, i32 0, i32 undef, float undef) ; want error dxil/resource-kind "Sample needs.*%rw"
  %v5 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %none, %dx.types.Handle %s, float 1.0, float 1.0, float undef, float undef, i32 0, i32 0, i32 undef, float undef)
  ret void
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1)
declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1)
declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties)
declare %dx.types.ResRet.f32 @dx.op.sample.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float)

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 7}
!1 = !{!"ps", i32 6, i32 7}
!2 = !{void ()* @main, !"main", null, null, null}
