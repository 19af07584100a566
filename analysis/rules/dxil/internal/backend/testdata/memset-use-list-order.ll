; rules: dxil/memset
; fix: clean
; The stores change how many uses @g has, so its use-list order goes. That of @other stays.
target triple = "dxil-pc-shadermodel6.6-library"
@g = internal global [2 x i32] zeroinitializer
define i32 @f() {
  call void @llvm.memset.p0.i32(ptr @g, i8 1, i32 8, i1 false) ; want error dxil/memset "llvm.memset.*@g"
  %p = getelementptr [2 x i32], ptr @g, i32 0, i32 1
  %x = load i32, ptr %p
  ret i32 %x
}
@other = internal global i32 0
@twice = internal global [2 x ptr] [ptr @other, ptr @other]
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
uselistorder ptr @g, { 1, 0 }
uselistorder ptr @other, { 1, 0 }
