; rules: opt/adjacent-loads
; fix: none
; Null is another address in each space, and a global may be called null.
target triple = "amdgcn-amd-amdhsa"
define i16 @f() {
  %a = load i16, ptr addrspace(3) null, align 4, !noundef !0
  %p = getelementptr i8, ptr addrspace(5) null, i32 2
  %b = load i16, ptr addrspace(5) %p, align 2, !noundef !0
  %r = sub i16 %b, %a
  ret i16 %r
}
@null = addrspace(3) global i32 0
define i16 @g() {
  %a = load i16, ptr addrspace(3) null, align 4, !noundef !0
  %p = getelementptr i8, ptr addrspace(3) @null, i32 2
  %b = load i16, ptr addrspace(3) %p, align 2, !noundef !0
  %r = sub i16 %b, %a
  ret i16 %r
}
!0 = !{}
