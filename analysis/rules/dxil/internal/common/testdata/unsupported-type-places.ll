; rules: dxil/unsupported-type
; fix: none
; Operands, lanes and fields count. Cbuffer members, declarations and the parameters of a target type do not.
target triple = "dxil-pc-shadermodel6.3-library"

%inner = type { i32, [2 x x86_fp80] }

@deep = internal global [2 x %inner] zeroinitializer ; want warning dxil/unsupported-type "@deep.*x86_fp80"
@member = external addrspace(2) global bfloat

declare void @take(target("other.Handle", bfloat), half)
declare fp128 @never_called()

define void @places(<2 x bfloat> %v, <vscale x 2 x i32> %s, target("other.Handle", bfloat) %h) {
  %wide = fpext <2 x bfloat> %v to <2 x float> ; want error dxil/unsupported-type "%wide.*bfloat"
  %lane = extractelement <vscale x 2 x i32> %s, i32 0 ; want error dxil/unsupported-type "%lane.*<vscale x 2 x i32>"
  %first = load i32, ptr @deep
  call void @take(target("other.Handle", bfloat) %h, half 0xH3C00)
  ret void
}
