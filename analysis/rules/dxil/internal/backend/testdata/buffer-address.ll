; rules: dxil/buffer-address
; fix: clean
; llegal: llvm 21
; A constant GEP, and a lane of a typed buffer, are right.
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-compute"

%Row = type { i32, [2 x i32] }

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %i = call i32 @llvm.dx.thread.id(i32 0)
  %j = and i32 %i, 1
  %rows = call target("dx.RawBuffer", %Row, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr null)
  %row = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %Row, 1, 0) %rows, i32 %i)
  %cell = getelementptr inbounds %Row, ptr %row, i32 0, i32 1, i32 %j ; want warning dxil/buffer-address "%cell has a variable index"
  %x = load i32, ptr %cell
  %cells = getelementptr inbounds %Row, ptr %row, i32 0, i32 1
  %last = getelementptr inbounds i8, ptr %cells, i32 4 ; want warning dxil/buffer-address "%last.*another GEP"
  store i32 %x, ptr %last
  %pairs = call target("dx.TypedBuffer", <2 x i32>, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, i1 false, ptr null)
  %pair = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <2 x i32>, 1, 0, 0) %pairs, i32 %i)
  %lane = getelementptr inbounds <2 x i32>, ptr %pair, i32 0, i32 %j
  %y = load i32, ptr %lane
  %step = getelementptr inbounds i32, ptr %pair, i32 %j ; want error dxil/buffer-address "%step.*%j"
  %z = load i32, ptr %step
  %sum = add i32 %y, %z
  store i32 %sum, ptr %row
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
