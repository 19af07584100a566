; rules: dxil/nested-array, dxil/atomic-op, dxil/global-linkage
; fix: none
; A row is loaded whole, so its type must stay; atomics on a constant and on i64; a global with no initializer.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

@rows = internal global [2 x [2 x i32]] zeroinitializer ; want error dxil/nested-array `@rows.*\[2 x i32\]`
@fixed = addrspace(3) constant i32 0, align 4
@wide = external addrspace(3) global i64, align 8
@outside = external global i32 ; want error dxil/global-linkage "@outside has external linkage"
@resources = external global [2 x [2 x { i32 }]]

define void @main() {
  %1 = load i32, i32* @outside, align 4
  %2 = getelementptr [2 x [2 x i32]], [2 x [2 x i32]]* @rows, i32 0, i32 %1
  %3 = load [2 x i32], [2 x i32]* %2, align 4
  %4 = atomicrmw add i32 addrspace(3)* @fixed, i32 1 seq_cst ; want error dxil/atomic-op "i32.*@fixed"
  %5 = atomicrmw add i64 addrspace(3)* @wide, i64 1 seq_cst ; want error dxil/atomic-op "i64.*@wide"
  ret void
}

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"cs", i32 6, i32 0}
!2 = !{void ()* @main, !"main", null, null, !3}
!3 = !{i32 4, !4}
!4 = !{i32 1, i32 1, i32 1}
