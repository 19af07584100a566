; rules: spirv/aggregate-merge
; fix: none
; No GEP reaches a scalable member.
; llegal: llvm 22
target triple = "spirv64-unknown-unknown"
define void @f(i1 %c, ptr %p, ptr %q) {
  %a = load { <vscale x 1 x i32>, <vscale x 1 x i32> }, ptr %p
  %b = load { <vscale x 1 x i32>, <vscale x 1 x i32> }, ptr %q
  %r = select i1 %c, { <vscale x 1 x i32>, <vscale x 1 x i32> } %a, { <vscale x 1 x i32>, <vscale x 1 x i32> } %b ; want error spirv/aggregate-merge "%r"
  store { <vscale x 1 x i32>, <vscale x 1 x i32> } %r, ptr %p
  ret void
}
