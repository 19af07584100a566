; rules: dxil/op-constant
; A computed constant is an error only where the validator checks it.
target triple = "dxil-ms-dx"

define void @main() {
  %mode = add i32 1, 1
  call void @dx.op.barrier(i32 80, i32 %mode) ; want error dxil/op-constant "barrierMode.*%mode"
  %sum = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 1, i8 0, i8 undef) ; want warning dxil/op-constant "sop of WaveActiveOp must"
  ret void
}

declare void @dx.op.barrier(i32, i32)
declare i32 @dx.op.waveActiveOp.i32(i32, i32, i8, i8)

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"ps", i32 6, i32 0}
!2 = !{void ()* @main, !"main", null, null, !{i32 0, i64 524288}}
