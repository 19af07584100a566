; rules: spirv/pointee-mismatch
; Loaded pointers, two kinds of slot, arguments of declared functions, and what a byte GEP or a late first use typed.
target triple = "spirv64-unknown-unknown"

declare ptr @make()
declare void @_Z3putPi(ptr)

define ptr @bytes(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 4
  ret ptr %q
}

define void @f(i1 %c) {
  %whole = alloca i32
  %real = alloca float
  %first = alloca ptr
  %second = alloca { ptr addrspace(1), i32 }
  store ptr %real, ptr %first
  %loaded = load ptr, ptr %first
  %a = select i1 %c, ptr %whole, ptr %loaded
  %b = select i1 %c, ptr %first, ptr %second
  call void @_Z3putPi(ptr %real)
  %made = call ptr @make()
  store float 0.0, ptr %made
  %d = select i1 %c, ptr %whole, ptr %made
  %field = call ptr @bytes(ptr %whole)
  store float 0.0, ptr %field
  ret void
}
