; rules: addrspace/private-select, addrspace/int-roundtrip
; fix: unsafe
; Each arm has another pointee than the result, and the branch weights move with the select.
target triple = "spir64-unknown-unknown"

define i32 @read(i1 %c, float addrspace(4)* %g, i8 addrspace(1)* %far) {
  %a = addrspacecast float addrspace(4)* %g to i16*
  %b = addrspacecast i8 addrspace(1)* %far to i16*
  %s = select i1 %c, i16* %a, i16* %b, !prof !0
  %p = addrspacecast i16* %s to i64 addrspace(4)* ; want warning addrspace/private-select "%p.*%s.*%g"
  %n = ptrtoint i64 addrspace(4)* %p to i64
  %q = inttoptr i64 %n to i32 addrspace(4)* ; want hint addrspace/int-roundtrip "%q.*%p.*i64"
  %v = load i32, i32 addrspace(4)* %q
  ret i32 %v
}

!0 = !{!"branch_weights", i32 1, i32 9}
