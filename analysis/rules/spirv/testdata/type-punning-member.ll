; rules: spirv/type-punning, spirv/missing-gep
; fix: clean
; returns: 64
; The number that starts an array is accessed as declared. Metadata for the old type goes.
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@gains = internal addrspace(10) global [2 x float] zeroinitializer

define hidden i32 @main() {
  store i32 1073741824, ptr addrspace(10) @gains ; want error spirv/type-punning "i32.*@gains"
  %bits = load i32, ptr addrspace(10) @gains, align 4, !range !0, !noundef !1 ; want error spirv/type-punning "i32.*@gains"
  %r = lshr i32 %bits, 24
  ret i32 %r
}

define void @cs() #0 {
  %r = call i32 @main()
  ret void
}

!0 = !{i32 0, i32 2147483647}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
!1 = !{}
