; rules: dxil/nested-array, dxil/vector-data, dxil/atomic-op, dxil/global-linkage, dxil/pointer-merge
; Without DXIL's metadata this is a fragment of DXC's intermediate IR, which no validator judges.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

@rows = internal global [2 x [2 x <4 x i32>]] zeroinitializer
@count = global i32 0

define void @main(i1 %c, i32 addrspace(3)* %a, i32 addrspace(3)* %b) {
  %1 = atomicrmw add i32* @count, i32 1 seq_cst
  %2 = select i1 %c, i32 addrspace(3)* %a, i32 addrspace(3)* %b
  ret void
}
