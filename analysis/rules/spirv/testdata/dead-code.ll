; rules: spirv/wide-integer, spirv/bool-operation, spirv/unsupported-intrinsic, spirv/float-type
; llc drops all of these, so each finding is a warning.
target triple = "spirv64-unknown-unknown"

define void @unused(i32 %x, i1 %c, ptr %p) {
entry:
  %wide = zext i32 %x to i128 ; want spirv/wide-integer
  %square = mul i128 %wide, %wide ; want spirv/wide-integer
  %both = mul i1 %c, %c ; want spirv/bool-operation
  %mirror = call i32 @llvm.bitreverse.i32(i32 %x) ; want spirv/unsupported-intrinsic
  %slot = alloca bfloat ; want spirv/float-type
  %brain = load bfloat, ptr %slot ; want spirv/float-type
  ret void
never:
  %shifted = shl i1 %c, %c ; want spirv/bool-operation
  store i1 %shifted, ptr %p
  ret void
}

declare i32 @llvm.bitreverse.i32(i32)
