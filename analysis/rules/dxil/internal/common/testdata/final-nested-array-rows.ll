; rules: dxil/nested-array, dxil/pointer-merge
; fix: clean
; Row pointers disappear, even an unused one, and constants and casts for lifetime markers take the new type.
; A chain of groupshared GEPs is legal.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

@table = internal constant [2 x [2 x i32]] [[2 x i32] [i32 1, i32 0], [2 x i32] zeroinitializer] ; want error dxil/nested-array `@table.*\[2 x i32\]`
@row = internal global [1 x [2 x i32]] zeroinitializer ; want error dxil/nested-array `@row.*\[2 x i32\]`
@tile = external addrspace(3) global [8 x i32], align 4

define void @main() {
  %1 = alloca [1 x [3 x { i32, float }]], align 4 ; want error dxil/nested-array "%1.*i32.*float"
  %2 = bitcast [1 x [3 x { i32, float }]]* %1 to i8*
  %3 = load i32, i32* getelementptr inbounds ([2 x [2 x i32]], [2 x [2 x i32]]* @table, i32 0, i32 0, i32 0), align 4
  %4 = getelementptr [1 x [3 x { i32, float }]], [1 x [3 x { i32, float }]]* %1, i32 0, i32 0
  %5 = getelementptr [3 x { i32, float }], [3 x { i32, float }]* %4, i32 0, i32 %3, i32 1
  store float 1.0, float* %5, align 4
  %6 = getelementptr [2 x [2 x i32]], [2 x [2 x i32]]* @table, i32 0, i32 %3
  %7 = getelementptr [8 x i32], [8 x i32] addrspace(3)* @tile, i32 0, i32 %3
  %8 = getelementptr i32, i32 addrspace(3)* %7, i32 2
  store i32 0, i32 addrspace(3)* %8, align 4
  %9 = getelementptr [2 x i32], [2 x i32]* getelementptr ([1 x [2 x i32]], [1 x [2 x i32]]* @row, i32 0, i32 0), i32 0, i32 %3
  store i32 0, i32* %9, align 4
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
