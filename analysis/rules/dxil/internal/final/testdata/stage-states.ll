; rules: dxil/stage-state, dxil/op-operand, dxil/op-stage, dxil/barrier-mode, dxil/signature-access, dxil/unwritten-output
; In a library each function has the stage of its entry.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.HitObject = type { i8* }

%Payload = type { float, float }

define void @geometry() {
  %v1 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 2)
  %v2 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 3) ; want error dxil/signature-access "LoadInput names vertex 3"
  call void @dx.op.cutStream(i32 98, i8 0)
  call void @dx.op.cutStream(i32 98, i8 1) ; want error dxil/op-operand "CutStream names stream 1"
  call void @dx.op.barrier(i32 80, i32 2)
  call void @dx.op.barrier(i32 80, i32 9) ; want error dxil/barrier-mode "the geometry stage has no thread"
  ret void
}

define void @crowded() {
  ret void
}

define void @hull() {
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float 1.0) ; want error dxil/signature-access "StorePatchConstant is only"
  ret void
}

define void @constants() {
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float 1.0)
  ret void
}

define void @domain() {
  %v1 = call float @dx.op.domainLocation.f32(i32 105, i8 2) ; want error dxil/op-operand "component of DomainLocation is 2"
  ret void
}

define void @mesh() {
  ret void
}

define void @miss(%Payload* %payload) {
  ret void
}

define void @rays() {
  %hit = call %dx.types.HitObject @dx.op.hitObject_MakeNop(i32 266)
  call void @dx.op.maybeReorderThread(i32 268, %dx.types.HitObject %hit, i32 undef, i32 0)
  call void @dx.op.maybeReorderThread(i32 268, %dx.types.HitObject %hit, i32 undef, i32 2) ; want error dxil/op-operand "coherenceHint of MaybeReorderThread"
  call void @dx.op.maybeReorderThread(i32 268, %dx.types.HitObject undef, i32 0, i32 0) ; want error dxil/op-operand "hitObject of MaybeReorderThread"
  call void @dx.op.barrierByMemoryType(i32 244, i32 1, i32 8)
  call void @dx.op.barrierByMemoryType(i32 244, i32 16, i32 4) ; want error dxil/barrier-mode "MemoryTypeFlags"
  ret void
}

define void @helper() {
  call void @dx.op.barrier(i32 80, i32 1) ; want error dxil/barrier-mode "barrier mode 1 fences no memory"
  call void @dx.op.cutStream(i32 98, i8 0) ; want error dxil/op-stage "the library stage has no CutStream"
  ret void
}

declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32)
declare void @dx.op.cutStream(i32, i8)
declare void @dx.op.barrier(i32, i32)
declare void @dx.op.storePatchConstant.f32(i32, i32, i32, i8, float)
declare float @dx.op.domainLocation.f32(i32, i8)
declare %dx.types.HitObject @dx.op.hitObject_MakeNop(i32)
declare void @dx.op.maybeReorderThread(i32, %dx.types.HitObject, i32, i32)
declare void @dx.op.barrierByMemoryType(i32, i32, i32)

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2, !3, !4, !5, !6, !7, !8, !9}

!0 = !{i32 1, i32 9}
!1 = !{!"lib", i32 6, i32 9}
!2 = !{null, !"", null, null, null}
!3 = !{void ()* @geometry, !"geometry", !{!{!10}, null, null}, null, !{i32 8, i32 2, i32 1, !{i32 3, i32 3, i32 1, i32 5, i32 1}}}
!4 = !{void ()* @crowded, !"crowded", null, null, !{i32 8, i32 2, i32 1, !{i32 3, i32 3, i32 1, i32 5, i32 33}}} ; want error dxil/stage-state "the instance count is 33, outside 1"
!5 = !{void ()* @hull, !"hull", !{null, null, !{!11, !12}}, null, !{i32 8, i32 3, i32 3, !{void ()* @constants, i32 3, i32 3, i32 2, i32 1, i32 3, float 6.400000e+01}}}
!6 = !{void ()* @domain, !"domain", !{null, null, !{!11, !12}}, null, !{i32 8, i32 4, i32 2, !{i32 3, i32 4}}} ; want error dxil/stage-state "this domain needs SV_TessFactor"
!7 = !{void ()* @mesh, !"mesh", null, null, !{i32 8, i32 13, i32 9, !{!{i32 1, i32 1, i32 1}, i32 257, i32 1, i32 2, i32 0}}} ; want error dxil/stage-state "the vertex count is 257, outside 0"
!8 = !{void (%Payload*)* @miss, !"miss", null, null, !{i32 8, i32 11, i32 6, i32 4}} ; want error dxil/stage-state "the payload size is 4, but %Payload"
!9 = !{void ()* @rays, !"rays", null, null, !{i32 8, i32 7}}
!10 = !{i32 0, !"A", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 1, i32 0, i8 0, null}
!11 = !{i32 0, !"SV_TessFactor", i8 9, i8 25, !{i32 0, i32 1, i32 2}, i8 0, i32 3, i8 1, i32 0, i8 3, null}
!12 = !{i32 0, !"SV_InsideTessFactor", i8 9, i8 26, !{i32 0}, i8 0, i32 1, i8 1, i32 3, i8 0, null} ; want error dxil/unwritten-output "@constants.*SV_InsideTessFactor"
