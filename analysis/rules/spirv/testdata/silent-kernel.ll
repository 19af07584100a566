; rules: spirv/wide-integer, spirv/float-type, spirv/vector-type, spirv/zero-length-array, spirv/bool-operation, spirv/aggregate-merge, spirv/array-alloca, spirv/function-pointer, spirv/inline-asm, spirv/variadic-function, spirv/call-signature, spirv/entry-point, spirv/address-space, spirv/address-space-cast, spirv/read-only-store, spirv/atomic-operation, spirv/unsupported-intrinsic, spirv/pointer-integer-cast, spirv/variable-pointer, spirv/missing-gep, spirv/type-punning, spirv/memory-intrinsic, spirv/external-linkage, spirv/recursion, spirv/irreducible-loop, spirv/workgroup-initializer, spirv/odd-integer, spirv/private-global, spirv/pointer-arithmetic
; Things that a shader may not do, and near misses of the kernel rules. Nothing is reported.
target triple = "spirv64-unknown-unknown"

%unused = type { i128, fp128 }

@format = internal addrspace(2) constant [4 x i8] c"%d\0A\00"
@start = addrspace(3) global i32 5

declare i32 @printf(ptr addrspace(2), ...)
declare i128 @never_called(i128)
declare i32 @llvm.ctlz.i32(i32, i1)

define spir_kernel void @run(ptr addrspace(1) %out, ptr addrspace(1) %lanes, i32 %n) {
entry:
  %cell = alloca float
  store i32 %n, ptr %cell
  %address = ptrtoint ptr addrspace(1) %out to i64
  %low = trunc i64 %address to i32
  %zeros = call i32 @llvm.ctlz.i32(i32 %low, i1 false)
  %odd = trunc i32 %n to i1
  %small = icmp ult i32 %n, 4
  %either = sub i1 %odd, %small
  %next = getelementptr i32, ptr addrspace(1) %out, i64 1
  %p = select i1 %either, ptr addrspace(1) %out, ptr addrspace(1) %next
  %old = atomicrmw add ptr addrspace(1) %p, i32 %zeros seq_cst
  fence seq_cst
  store <16 x float> zeroinitializer, ptr addrspace(1) %lanes
  %printed = call i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @format, i32 %old)
  ret void
}
