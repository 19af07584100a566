target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.ResourceProperties = type { i32, i32 }
%Texture = type { float }

define void @main() {
  %bound = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 2, i32 5, i32 1, i8 1 }, i32 3, i1 false)
  %map = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %bound, %dx.types.ResourceProperties { i32 4098, i32 265 })
  %heap = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 7, i1 false, i1 false)
  %v = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 undef)
  %max = call float @dx.op.waveActiveOp.f32(i32 119, float %v, i8 3, i8 0)
  call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %map, i32 0, i32 0, i32 undef, float %v, float %v, float %v, float %max, i8 15)
  call void @dx.op.barrier(i32 80, i32 3)
  call void @dx.op.barrier(i32 9000, i32 3)
  call void @dx.op.barrier(i32 80)
  ret void
}

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.typeAnnotations = !{!10}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 6}
!1 = !{!"ps", i32 6, i32 6}
!2 = !{void ()* @main, !"main", !3, !6, !9}
!3 = !{!{!4}, null, null}
!4 = !{i32 0, !"TEXCOORD", i8 9, i8 0, !5, i8 2, i32 1, i8 2, i32 0, i8 0, !{i32 3, i32 2}}
!5 = !{i32 1}
!6 = !{null, !{!7}, null, null}
!7 = !{i32 0, [4 x %Texture]* undef, !"", i32 1, i32 2, i32 4, i32 2, i1 false, i1 false, i1 false, !8}
!8 = !{i32 0, i32 9}
!9 = !{i32 0, i64 524289, i32 5, !5}
!10 = !{i32 0, %Texture undef, !{i32 4, !{i32 6, !"h", i32 3, i32 0, i32 7, i32 9}}}
