; rules: dxil/unsupported-intrinsic
; fix: clean
; returns: 7
; llegal: llvm 21
; Inlining a function with a noalias parameter leaves this hint.
target triple = "dxil-pc-shadermodel6.3-library"

define i32 @main() {
  call void @llvm.experimental.noalias.scope.decl(metadata !1) ; want error dxil/unsupported-intrinsic "noalias.scope.decl"
  ret i32 7
}

declare void @llvm.experimental.noalias.scope.decl(metadata)

!1 = !{!2}
!2 = distinct !{!2, !3}
!3 = distinct !{!3}

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
