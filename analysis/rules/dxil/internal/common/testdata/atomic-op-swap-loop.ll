; rules: dxil/atomic-op
; fix: clean
; returns: 6
; A private variable needs no atomic, and groupshared memory gets a loop.
target triple = "dxil-pc-shadermodel6.3-library"

@count = internal addrspace(3) global i32 undef, align 4

define i32 @main() {
  %own = alloca i32, align 4
  store i32 3, ptr %own, align 4
  store i32 9, ptr addrspace(3) @count, align 4
  %a = atomicrmw add ptr %own, i32 1 monotonic, align 4 ; want error dxil/atomic-op "%own is not groupshared"
  %b = atomicrmw usub_sat ptr addrspace(3) @count, i32 %a monotonic, align 4 ; want error dxil/atomic-op "no atomic usub_sat"
  %r = load i32, ptr addrspace(3) @count, align 4
  ret i32 %r
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
