; rules: verify/statepoint
; llegal: llvm 22
declare i32 @g(i32)
declare void @fill(ptr, ptr, ptr)

define void @ok(ptr addrspace(1) %o, ptr %p) gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i32 (i32)) @g, i32 1, i32 0, i32 7, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %o) ]
  call i32 @llvm.experimental.gc.result.i32(token %t)
  call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 0)
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void (ptr, ptr, ptr)) @fill, i32 3, i32 0, ptr sret(i32) %p, ptr %p, ptr %p, i32 0, i32 0)
  ret void
}

define void @undefined() gc "statepoint-example" {
  call i32 @llvm.experimental.gc.result.i32(token undef)
  call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token undef, i32 0, i32 0)
  ret void
}

define void @untyped() gc "statepoint-example" {
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr @g, i32 1, i32 0, i32 7, i32 0, i32 0) ; want error verify/statepoint "elementtype"
  ret void
}

define void @no_function() gc "statepoint-example" {
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i32) @g, i32 0, i32 0, i32 0, i32 0) ; want error verify/statepoint "not to i32"
  ret void
}

define void @count() gc "statepoint-example" {
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i32 (i32)) @g, i32 0, i32 0, i32 0, i32 0) ; want error verify/statepoint "1 argument.*counts 0"
  ret void
}

define void @flags() gc "statepoint-example" {
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i32 (i32)) @g, i32 1, i32 4, i32 7, i32 0, i32 0) ; want error verify/statepoint "flags"
  ret void
}

define void @argument() gc "statepoint-example" {
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i32 (i32)) @g, i32 1, i32 0, i8 7, i32 0, i32 0) ; want error verify/statepoint "i32.*i8"
  ret void
}

define void @inline_state() gc "statepoint-example" {
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i32 (i32)) @g, i32 1, i32 0, i32 7, i32 0, i32 1, i32 5) ; want error verify/statepoint "two zeros"
  ret void
}

define void @pure() gc "statepoint-example" {
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i32 (i32)) @g, i32 1, i32 0, i32 7, i32 0, i32 0) readonly ; want error verify/statepoint "readonly"
  ret void
}

define void @other_use() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i32 (i32)) @g, i32 1, i32 0, i32 7, i32 0, i32 0)
  call void @fill(ptr null, ptr null, ptr null) [ "note"(token %t) ] ; want error verify/statepoint "%t"
  ret void
}

define void @result() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i32 (i32)) @g, i32 1, i32 0, i32 7, i32 0, i32 0)
  call i8 @llvm.experimental.gc.result.i8(token %t) ; want error verify/statepoint "i32.*i8"
  ret void
}

define void @no_statepoint() gc "statepoint-example" {
  call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token none, i32 0, i32 0) ; want error verify/statepoint "none"
  ret void
}

define void @index(ptr addrspace(1) %o) gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i32 (i32)) @g, i32 1, i32 0, i32 7, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %o) ]
  call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 1) ; want error verify/statepoint "1 live value"
  ret void
}

define void @space(ptr addrspace(1) %o) gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i32 (i32)) @g, i32 1, i32 0, i32 7, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %o) ]
  call ptr @llvm.experimental.gc.relocate.p0(token %t, i32 0, i32 0) ; want error verify/statepoint "%o.*into ptr"
  ret void
}

define void @unmanaged(ptr %o) gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i32 (i32)) @g, i32 1, i32 0, i32 7, i32 0, i32 0) [ "gc-live"(ptr %o) ]
  call ptr @llvm.experimental.gc.relocate.p0(token %t, i32 0, i32 0) ; want error verify/statepoint "address space 1"
  ret void
}
