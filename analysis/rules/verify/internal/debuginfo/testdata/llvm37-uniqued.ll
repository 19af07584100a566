; rules: verify/debug-info
; llvm: only LLVM 3.7 reads a definition that is not distinct, and it has no unit
!named = !{!0, !1}
!0 = !DISubprogram(name: "f")
!1 = distinct !DISubprogram(name: "g", line: 1)
