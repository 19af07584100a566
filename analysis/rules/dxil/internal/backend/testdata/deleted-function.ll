; rules: dxil/unsupported-intrinsic
target triple = "dxil-pc-shadermodel6.3-library"

define internal i32 @uncalled(i32 %x) {
  %y = call i32 @llvm.bswap.i32(i32 %x) ; want warning dxil/unsupported-intrinsic "deletes @uncalled"
  ret i32 %y
}

define hidden i32 @called(i32 %x) {
  %y = call i32 @llvm.bswap.i32(i32 %x) ; want error dxil/unsupported-intrinsic "bswap"
  ret i32 %y
}

define i32 @exported(i32 %x) {
  %y = call i32 @called(i32 %x)
  ret i32 %y
}
