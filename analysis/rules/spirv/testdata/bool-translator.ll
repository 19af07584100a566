; rules: spirv/bool-operation
; fix: clean
; The translator rewrites shifts and equality of i1, but no sum or order. No toolchain takes an i1 as an index.
target triple = "spir64-unknown-unknown"

define spir_func i32 @pick(i1 %a, i1 %b, <2 x i32> %v) {
  %sum = add i1 %a, %b ; want error spirv/bool-operation "%sum is the add of i1"
  %less = icmp ult i1 %sum, %b ; want error spirv/bool-operation "%less compares i1 by ult"
  %same = icmp eq i1 %less, %a
  %r = extractelement <2 x i32> %v, i1 %same ; want error spirv/bool-operation "%r has the i1 %same as an index"
  ret i32 %r
}
