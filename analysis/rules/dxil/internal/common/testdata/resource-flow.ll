; rules: dxil/counter-direction, dxil/ambiguous-resource
; Pointers are followed around loops and counters compared across functions; implicit resources differ by their first operand.
target triple = "dxil-pc-shadermodel6.6-library"

define void @up(i1 %c) {
entry:
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %b = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 1, i32 0, i32 1, i32 0, ptr null)
  %0 = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %a, i8 1) ; want error dxil/counter-direction "the counter of the resource"
  %1 = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %b, i8 1)
  %pa = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %a, i32 0)
  %pb = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %b, i32 0)
  br label %loop

loop:
  %same = phi ptr [ %pa, %entry ], [ %next, %loop ]
  %mixed = phi ptr [ %pa, %entry ], [ %pb, %loop ]
  %next = getelementptr i32, ptr %same, i32 1
  %cell = getelementptr i8, ptr %mixed, i32 0
  %2 = load i32, ptr %cell, align 4 ; want error dxil/ambiguous-resource "%cell may stand for the resource"
  store i32 %2, ptr %next, align 4
  br i1 %c, label %loop, label %done

done:
  ret void
}

define void @down(ptr %slot) {
  %unknown = load target("dx.RawBuffer", i32, 1, 0), ptr %slot
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %1 = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %a, i8 -1) ; want error dxil/counter-direction "the counter of the resource"
  %2 = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %unknown, i8 -1)
  ret void
}
