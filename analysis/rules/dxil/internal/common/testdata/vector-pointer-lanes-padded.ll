; rules: dxil/vector-op
; fix: none
; The lanes are 4 bytes apart, where elements of an array would be 8.
target datalayout = "e-p:64:64-p1:32:64"
target triple = "dxil-pc-shadermodel6.6-library"
@v = internal constant [4 x i32] [i32 1, i32 2, i32 3, i32 4], align 16
define i32 @f() {
  %v = load <2 x ptr addrspace(1)>, ptr @v ; want error dxil/vector-op `%v.*<2 x ptr addrspace\(1\)>`
  %e = extractelement <2 x ptr addrspace(1)> %v, i32 1
  %r = ptrtoint ptr addrspace(1) %e to i32
  ret i32 %r
}
