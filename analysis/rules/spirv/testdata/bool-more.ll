; rules: spirv/bool-operation
; fix: clean
; returns: 10
; Vectors, minimum and maximum, and conversion from a float.
target triple = "spirv64-unknown-unknown"

define i32 @bits(i1 %yes, i1 %no, <2 x i1> %v, float %f) {
  %rest = srem <2 x i1> %v, %v ; want error spirv/bool-operation "%rest.*<2 x i1>"
  %lane = extractelement <2 x i1> %rest, i32 0
  %least = call i1 @llvm.smin.i1(i1 %yes, i1 %no) ; want error spirv/bool-operation "%least.*i1"
  %most = call i1 @llvm.smax.i1(i1 %yes, i1 %no) ; want error spirv/bool-operation "%most.*i1"
  %truth = fptosi float %f to i1 ; want error spirv/bool-operation "%truth.*i1"
  %b0 = select i1 %lane, i32 1, i32 0
  %b1 = select i1 %least, i32 2, i32 %b0
  %b2 = select i1 %most, i32 4, i32 %b1
  %b3 = select i1 %truth, i32 8, i32 0
  %r = or i32 %b2, %b3
  ret i32 %r
}

define i32 @main() {
  %r = call i32 @bits(i1 true, i1 false, <2 x i1> splat (i1 true), float -1.0)
  ret i32 %r
}

declare i1 @llvm.smin.i1(i1, i1)
declare i1 @llvm.smax.i1(i1, i1)
