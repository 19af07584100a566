; rules: dxil/instruction, dxil/unsupported-type, dxil/recursion, dxil/indirect-call, dxil/irreducible-loop, dxil/entry-point, dxil/numthreads
; fix: none
; DXC's intermediate IR is not held to the validator's rules.
target triple = "dxil-ms-dx"

define void @main(i1 %c, void ()* %callback) {
entry:
  %slot = alloca { i32* }
  fence seq_cst
  call void %callback()
  call void @main(i1 %c, void ()* %callback)
  br i1 %c, label %left, label %right

left:
  br label %right

right:
  br label %left
}

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}
!dx.options = !{!0}

!0 = !{i32 1, i32 0}
!1 = !{!"cs", i32 6, i32 0}
!2 = !{void (i1, void ()*)* @main, !"main", null, null, null}
