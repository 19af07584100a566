; rules: dxil/unsupported-intrinsic
; fix: none
; llegal: llvm 21
; No shuffle takes a window that lies outside the two vectors.
target triple = "dxil-pc-shadermodel6.3-library"

declare <2 x i32> @llvm.vector.splice.left.v2i32(<2 x i32>, <2 x i32>, i32)
declare <2 x i32> @llvm.vector.splice.right.v2i32(<2 x i32>, <2 x i32>, i32)

define <2 x i32> @outside(<2 x i32> %a, <2 x i32> %b) {
  %after = call <2 x i32> @llvm.vector.splice.left.v2i32(<2 x i32> %a, <2 x i32> %b, i32 3) ; want error dxil/unsupported-intrinsic "splice.left"
  %before = call <2 x i32> @llvm.vector.splice.right.v2i32(<2 x i32> %after, <2 x i32> %b, i32 3) ; want error dxil/unsupported-intrinsic "splice.right"
  ret <2 x i32> %before
}
