; rules: syntax/release, syntax/unknown-keyword
; fix: none
; llegal: llvm 14

@g = global ptr null ; want warning syntax/release "without -opaque-pointers, LLVM 14 cannot read 'ptr'"
@payload = global float +snan(0x1) ; want error syntax/release "named infinity"
@2 = global i8 0 ; want error syntax/release "gap in the numbers of globals"

declare void @typo(ptr nonull) #0 ; want error syntax/unknown-keyword "nonull"

define void @f(ptr %p, <vscale x 2 x i8> %v) {
  %a = add <vscale x 2 x i8> %v, splat (i8 1) ; want error syntax/release "splat"
  %b = atomicrmw fmax ptr %p, float 1.0 monotonic ; want error syntax/release "'fmax'"
  %again = atomicrmw fmax ptr %p, float 1.0 monotonic
  ret void
}

; Removing it would leave the group empty.
attributes #0 = { nocreateundeforpoison } ; want error syntax/release "nocreateundeforpoison"

!0 = !DIBasicType(name: "int", num_extra_inhabitants: 1) ; want error syntax/release "num_extra_inhabitants: in DIBasicType"
!1 = !DIBasicType(encoding: DW_ATE_invented) ; want error syntax/release "DW_ATE_invented"
