; rules: spirv/decoration-support
; Decorations in metadata and in annotations. A bare word makes the annotation plain text.
; unforeseen: llvm-spirv
target triple = "spirv64-unknown-unknown"

@banked = addrspace(1) global i32 0, !spirv.Decorations !0 ; want error spirv/decoration-support "the decoration 5827 is asked"
@aligned = addrspace(1) global i32 0, !spirv.Decorations !2
@cached = private addrspace(1) constant [11 x i8] c"{6442:0,1}\00", section "llvm.metadata"
@plain = private addrspace(1) constant [15 x i8] c"{5826:DEFAULT}\00", section "llvm.metadata"
@llvm.global.annotations = appending global [1 x { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1) }] [{ ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1) } { ptr addrspace(1) @aligned, ptr addrspace(1) @plain, ptr addrspace(1) @plain, i32 1, ptr addrspace(1) null }], section "llvm.metadata" ; want error spirv/decoration-support "the variable @aligned is annotated"

define void @run(ptr addrspace(1) %p) {
  %a = call ptr addrspace(1) @llvm.ptr.annotation.p1.p1(ptr addrspace(1) %p, ptr addrspace(1) @cached, ptr addrspace(1) @cached, i32 1, ptr addrspace(1) null) ; want error spirv/decoration-support "the decoration CacheControlLoadINTEL"
  %b = call ptr addrspace(1) @llvm.ptr.annotation.p1.p1(ptr addrspace(1) %a, ptr addrspace(1) @plain, ptr addrspace(1) @plain, i32 1, ptr addrspace(1) null)
  %next = getelementptr i32, ptr addrspace(1) %b, i32 1, !spirv.Decorations !0 ; want error spirv/decoration-support "the decoration 5827 is asked"
  store i32 1, ptr addrspace(1) %next
  ret void
}

!0 = !{!1}
!1 = !{i32 5827, i32 4}
!2 = !{!3}
!3 = !{i32 44, i32 4}
