; rules: dxil/i8, dxil/undef-operand, dxil/vector-op, dxil/integer-width
; What the validator refuses and the back end's input may have, and the reverse.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%struct.RWByteAddressBuffer = type { i32 }

define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %2 = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  %slot = alloca i32, align 4
  %bytes = bitcast i32* %slot to i8* ; want error dxil/i8 "%bytes.*i8"
  %odd = alloca [2 x i24], align 4 ; want error dxil/integer-width "%odd.*i24"
  store i32 undef, i32* %slot, align 4
  store i32 1, i32* undef, align 4 ; want error dxil/undef-operand `store reads i32\* undef`
  %p = getelementptr i32, i32* %slot, i32 undef ; want error dxil/undef-operand "%p.*i32"
  %sum = add <2 x i32> zeroinitializer, zeroinitializer
  %pair = insertelement <2 x i32> undef, i32 %2, i32 0 ; want error dxil/vector-op "%pair.*<2 x i32>"
  %same = shufflevector <2 x i32> %pair, <2 x i32> undef, <2 x i32> zeroinitializer ; want error dxil/vector-op "%same.*<2 x i32>"
  %v = load i32, i32* %slot, align 4
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %1, i32 0, i32 undef, i32 %v, i32 undef, i32 undef, i32 undef, i8 1)
  ret void
}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #0
declare i32 @dx.op.threadId.i32(i32, i32) #1
declare void @dx.op.bufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8) #2

attributes #0 = { nounwind readonly }
attributes #1 = { nounwind readnone }
attributes #2 = { nounwind }

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.resources = !{!3}
!dx.entryPoints = !{!6}

!0 = !{i32 1, i32 0}
!1 = !{i32 1, i32 8}
!2 = !{!"cs", i32 6, i32 0}
!3 = !{null, !4, null, null}
!4 = !{!5}
!5 = !{i32 0, %struct.RWByteAddressBuffer* undef, !"", i32 0, i32 0, i32 1, i32 11, i1 false, i1 false, i1 false, null}
!6 = !{void ()* @main, !"main", null, !3, !7}
!7 = !{i32 0, i64 16, i32 4, !8}
!8 = !{i32 64, i32 1, i32 1}
