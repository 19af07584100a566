; What a definition states wins, whatever the accesses say.
target triple = "spirv64-unknown-unknown"

%pair = type { i32, [4 x float] }

@table = addrspace(1) global [8 x i16] zeroinitializer ; @table: [8 x i16]
@first = addrspace(1) global ptr addrspace(1) @table ; @first: [8 x i16] addrspace(1)*
@second = addrspace(1) global ptr addrspace(1) @first ; @second: [8 x i16] addrspace(1)* addrspace(1)*
@third = addrspace(1) global ptr addrspace(1) getelementptr (i16, ptr addrspace(1) @table, i32 2) ; @third: i16 addrspace(1)*
@itself = addrspace(1) global ptr addrspace(1) @itself ; @itself: ptr addrspace(1)

define void @f(ptr byval(%pair) %copy, ptr sret(double) %out) { ; %copy: %pair; %out: double
  %cell = alloca float ; %cell: float
  store i32 0, ptr %cell
  store i32 0, ptr %copy
  %lane = getelementptr %pair, ptr %copy, i32 0, i32 1, i32 2 ; %lane: float
  %byte = getelementptr i8, ptr %copy, i32 4 ; %byte: i8
  %code = freeze ptr @g ; %code: void ()
  %row = freeze ptr addrspace(4) addrspacecast (ptr addrspace(1) @table to ptr addrspace(4)) ; %row: [8 x i16]
  ret void
}

declare void @g()

define void @buffer(target("spirv.VulkanBuffer", [0 x half], 12, 1) %a, target("spirv.VulkanBuffer", %pair, 2, 0) %b) {
  %element = call ptr addrspace(11) @llvm.spv.resource.getpointer.a(target("spirv.VulkanBuffer", [0 x half], 12, 1) %a, i32 7) ; %element: half
  %field = call ptr addrspace(12) @llvm.spv.resource.getpointer.b(target("spirv.VulkanBuffer", %pair, 2, 0) %b, i32 1) ; %field: [4 x float]
  ret void
}
