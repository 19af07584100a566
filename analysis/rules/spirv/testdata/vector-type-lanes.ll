; rules: spirv/vector-type
; fix: clean
; returns: 19
; Five lanes pass through a signature and two intrinsics, and a vector of pointers is indexed.
target triple = "spirv64-unknown-unknown"

declare <5 x i32> @llvm.smax.v5i32(<5 x i32>, <5 x i32>)
declare i32 @llvm.vector.reduce.add.v5i32(<5 x i32>)

define internal <5 x i32> @raise(<5 x i32> %v) { ; want error spirv/vector-type "@raise uses <5 x i32>"
  %r = call <5 x i32> @llvm.smax.v5i32(<5 x i32> %v, <5 x i32> splat (i32 3)) ; want error spirv/vector-type
  ret <5 x i32> %r ; want error spirv/vector-type
}

define i32 @main() {
  %row = alloca [2 x i32]
  %both = getelementptr i32, ptr %row, <2 x i32> <i32 0, i32 1> ; want error spirv/vector-type "holds numbers"
  %second = extractelement <2 x ptr> %both, i32 1 ; want error spirv/vector-type
  store i32 1, ptr %second
  %one = load i32, ptr %second
  %v = call <5 x i32> @raise(<5 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5>) ; want error spirv/vector-type
  %sum = call i32 @llvm.vector.reduce.add.v5i32(<5 x i32> %v) ; want error spirv/vector-type
  %r = add i32 %sum, %one
  ret i32 %r
}
