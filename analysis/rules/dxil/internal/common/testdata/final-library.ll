; rules: dxil/instruction, dxil/unsupported-type, dxil/entry-point, dxil/numthreads, dxil/wavesize, dxil/groupshared-size, dxil/binding-overlap
; fix: none
; What a library may do, and what it still may not. Tag 24 raises the groupshared limit; unbound records take no register.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.Dimensions = type { i32, i32, i32, i32 }
%struct.Holder = type { %dx.types.Handle }
%struct.Payload = type { float }

@big = external addrspace(3) global [10000 x float], align 4
@twice = internal global i32** null ; want error dxil/unsupported-type "@twice.*i32"

define void @hit(%struct.Payload* %payload, %struct.Payload* %attributes) {
  %holder = alloca %struct.Holder
  %pointer = alloca i32*
  %quad = alloca fp128
  %reserved = alloca %dx.types.Dimensions ; want error dxil/unsupported-type "%reserved.*%dx.types.Dimensions"
  %whole = load %struct.Payload, %struct.Payload* %payload
  %x = extractvalue %struct.Payload %whole, 0 ; want error dxil/instruction "%whole.*%struct.Payload"
  call void @dx.op.ignoreHit(i32 155)
  unreachable
}

define void @raised() {
  store float 0.0, float addrspace(3)* getelementptr ([10000 x float], [10000 x float] addrspace(3)* @big, i32 0, i32 1)
  unreachable ; want error dxil/instruction "the validator allows unreachable"
}

define void @plain() { ; want error dxil/groupshared-size "the compute entry @plain uses 40000"
  call void @raised()
  ret void
}

declare void @dx.op.ignoreHit(i32) noreturn

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2, !7, !9, !13}

!0 = !{i32 1, i32 10}
!1 = !{!"lib", i32 6, i32 10}
!2 = !{null, !"", null, !3, null}
!3 = !{null, null, null, !4}
!4 = !{!5, !6}
!5 = !{i32 0, %dx.types.Handle* undef, !"a", i32 0, i32 -1, i32 1, i32 0, null}
!6 = !{i32 1, %dx.types.Handle* undef, !"b", i32 0, i32 -1, i32 1, i32 0, null}
!7 = !{void (%struct.Payload*, %struct.Payload*)* @hit, !"hit", null, null, !8}
!8 = !{i32 8, i32 9}
!9 = !{void ()* @raised, !"raised", null, null, !10}
!10 = !{i32 8, i32 5, i32 4, !11, i32 24, i32 65536, i32 23, !12}
!11 = !{i32 64, i32 1, i32 1}
!12 = !{i32 24, i32 0, i32 0} ; want error dxil/wavesize "the wave size of @raised holds 24"
!13 = !{void ()* @plain, !"plain", null, null, !14} ; want error dxil/numthreads "the compute entry @plain has no"
!14 = !{i32 8, i32 5, i32 11, !15}
!15 = !{i32 32} ; want error dxil/wavesize "the wave size of @plain"
