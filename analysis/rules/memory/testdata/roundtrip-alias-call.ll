; rules: addrspace/int-roundtrip
; fix: none
; A call through an alias passes the address of @b, derived from @a.
target triple = "spirv64-unknown-unknown"

@a = addrspace(1) global i32 1
@b = addrspace(1) global i32 2
@other = alias i32 (ptr addrspace(1)), ptr @read

define internal i32 @read(ptr addrspace(1) %p) {
  %n = ptrtoint ptr addrspace(1) %p to i64
  %q = inttoptr i64 %n to ptr addrspace(1) ; want hint addrspace/int-roundtrip "%q is %p"
  %v = load i32, ptr addrspace(1) %q
  ret i32 %v
}

define i32 @main() {
  %from = ptrtoint ptr addrspace(1) @a to i64
  %to = ptrtoint ptr addrspace(1) @b to i64
  %distance = sub i64 %to, %from
  %mixed = getelementptr i8, ptr addrspace(1) @a, i64 %distance
  %r = call i32 @other(ptr addrspace(1) %mixed)
  ret i32 %r
}
