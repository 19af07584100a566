; rules: spirv/vector-type
; fix: clean
; All lanes must agree on a condition or an index that may be undef.
target triple = "spirv64-unknown-unknown"

define float @f(ptr %p, i1 %c, i32 %i, i32 noundef %j) {
  %v = load <5 x float>, ptr %p ; want error spirv/vector-type
  %w = select i1 %c, <5 x float> %v, <5 x float> zeroinitializer ; want error spirv/vector-type
  %x = insertelement <5 x float> %w, float 1.0, i32 %i ; want error spirv/vector-type
  %r = extractelement <5 x float> %x, i32 %j ; want error spirv/vector-type
  ret float %r
}
