; rules: addrspace/int-roundtrip
; fix: clean
; A non-integral space, pointers of two sizes, vectors and a cycle are silent. !dereferenceable cannot stay on a bitcast.
target datalayout = "e-p3:32:32-ni:5"
target triple = "spirv64-unknown-unknown"

define void @f(ptr addrspace(5) %handle, ptr addrspace(3) %local, <2 x ptr> %both, ptr %p) {
  %h = ptrtoint ptr addrspace(5) %handle to i64
  %a = inttoptr i64 %h to ptr addrspace(5)
  %l = ptrtoint ptr addrspace(3) %local to i64
  %b = inttoptr i64 %l to ptr addrspace(4)
  %v = ptrtoint <2 x ptr> %both to <2 x i64>
  %c = inttoptr <2 x i64> %v to <2 x ptr>
  %n = ptrtoint ptr %p to i128
  %d = inttoptr i128 %n to ptr, !dereferenceable !0 ; want hint addrspace/int-roundtrip "%d.*%p.*i128"
  ret void
cycle:
  %x = ptrtoint ptr %y to i64
  %y = inttoptr i64 %x to ptr
  ret void
}

!0 = !{i64 4}
