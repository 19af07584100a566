; rules: dxil/counter-direction
; fix: none
; Two handles to the first record count both ways; the second record only counts down.
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%struct.Queue = type { i32 }

define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %2 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %3 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
  %4 = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %1, i8 1) ; want error dxil/counter-direction "the counter of the resource at u0"
  %5 = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %2, i8 -1) ; want error dxil/counter-direction "the counter of the resource at u0"
  %6 = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %3, i8 -1)
  ret void
}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1)
declare i32 @dx.op.bufferUpdateCounter(i32, %dx.types.Handle, i8)

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"ps", i32 6, i32 0}
!2 = !{void ()* @main, !"main", null, !3, null}
!3 = !{null, !4, null, null}
!4 = !{!5, !6}
!5 = !{i32 0, %struct.Queue* undef, !"", i32 0, i32 0, i32 1, i32 12, i1 false, i1 true, i1 false, !7}
!6 = !{i32 1, %struct.Queue* undef, !"", i32 0, i32 1, i32 1, i32 12, i1 false, i1 true, i1 false, !7}
!7 = !{i32 1, i32 4}
