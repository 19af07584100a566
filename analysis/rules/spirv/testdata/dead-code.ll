; rules: spirv/wide-integer, spirv/bool-operation, spirv/unsupported-intrinsic, spirv/float-type
; llc drops all of these, so each finding is a warning.
target triple = "spirv64-unknown-unknown"

define void @unused(i32 %x, i1 %c, ptr %p) {
entry:
  %wide = zext i32 %x to i128 ; want warning spirv/wide-integer "%wide.*i128"
  %square = mul i128 %wide, %wide ; want warning spirv/wide-integer "%square.*i128"
  %both = mul i1 %c, %c ; want warning spirv/bool-operation "%both.*i1"
  %mirror = call i32 @llvm.bitreverse.i32(i32 %x) ; want warning spirv/unsupported-intrinsic "call of @llvm.bitreverse.i32"
  %slot = alloca bfloat ; want warning spirv/float-type "%slot.*bfloat"
  %brain = load bfloat, ptr %slot ; want warning spirv/float-type "%brain.*bfloat"
  ret void
never:
  %shifted = shl i1 %c, %c ; want warning spirv/bool-operation "%shifted.*i1"
  store i1 %shifted, ptr %p
  ret void
}

declare i32 @llvm.bitreverse.i32(i32)
