; rules: spirv/late-alloca, spirv/address-space-cast, spirv/private-global, spirv/constant-memset
; fix: clean
; What only the translator refuses.
target triple = "spir64-unknown-unknown"

@table = private unnamed_addr constant [2 x i32] [i32 5, i32 6] ; want error spirv/private-global "@table.*llvm-spirv"

define spir_kernel void @stage(ptr addrspace(1) %out, i32 %i) {
entry:
  %early = alloca [2 x i32]
  br label %body
body:
  %slot = alloca i32, align 4 ; want error spirv/late-alloca "%slot.*%body"
  %at = getelementptr inbounds [2 x i32], ptr @table, i32 0, i32 %i
  %x = load i32, ptr %at
  %y = load i32, ptr getelementptr inbounds ([2 x i32], ptr @table, i32 0, i32 1)
  call void @llvm.memcpy.p0.p0.i64(ptr %early, ptr @table, i64 8, i1 false)
  store i32 %x, ptr %slot
  %mine = addrspacecast ptr addrspace(1) %out to ptr ; want error spirv/address-space-cast "from address space 1 straight to 0"
  store i32 %y, ptr %mine
  call void @llvm.memset.p0.i64(ptr align 4 %slot, i8 -1, i64 3, i1 false) ; want error spirv/constant-memset "3 constant bytes"
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
