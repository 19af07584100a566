; rules: dxil/unknown-metadata, dxil/unused-declaration, dxil/external-function
; fix: clean
; Deleting keeps the known attachments, and takes the comment that LLVM wrote for a declaration.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

@named = internal global i32 0
@table = internal global i32* @named
@idle = internal global i32 0 ; want error dxil/unused-declaration "@idle is never used"

define void @main() {
  %p = load i32*, i32** @table, align 4
  %x = fadd float 1.0, 2.0, !dx.nonuniform !3, !dx.precise !3, !mine !3 ; want error dxil/unknown-metadata "the validator.*!dx.nonuniform"
  ret void
}

; Function Attrs: nounwind readnone
declare float @dx.op.unary.f32(i32, float) ; want error dxil/unused-declaration "@dx.op.unary.f32 is never used"

declare void @llvm.lifetime.start(i64, i8*) ; want error dxil/external-function "@llvm.lifetime.start has no body"

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"ps", i32 6, i32 0}
!2 = !{void ()* @main, !"main", null, null, null}
!3 = !{i32 1}
