; rules: dxil/expanded-intrinsic
; fix: clean
; returns: 58
; Funnel shifts by a literal, by a multiple of the width, in a width that is no power of two, and in a vector.
target triple = "dxil-pc-shadermodel6.3-library"

define i32 @shifts(i32 %x, i24 %by, <2 x i32> %v) {
  %rot = call i32 @llvm.fshr.i32(i32 %x, i32 %x, i32 62) ; want warning dxil/expanded-intrinsic "@llvm.fshr.i32 has no DXIL operation"
  %same = call i32 @llvm.fshr.i32(i32 0, i32 %rot, i32 64) ; want warning dxil/expanded-intrinsic "@llvm.fshr.i32 has no DXIL operation"
  %odd = call i24 @llvm.fshl.i24(i24 1, i24 -1, i24 %by) ; want warning dxil/expanded-intrinsic "@llvm.fshl.i24 has no DXIL operation"
  %both = call <2 x i32> @llvm.fshr.v2i32(<2 x i32> splat (i32 3), <2 x i32> %v, <2 x i32> %v) ; want warning dxil/expanded-intrinsic "@llvm.fshr.v2i32 has no DXIL"
  %none = call i32 @llvm.usub.sat.i32(i32 0, i32 undef) ; want warning dxil/expanded-intrinsic "@llvm.usub.sat.i32 has no DXIL"
  %wide = zext i24 %odd to i32
  %lane = extractelement <2 x i32> %both, i32 1
  %a = add i32 %same, %wide
  %b = add i32 %a, %lane
  %r = add i32 %b, %none
  ret i32 %r
}

define i32 @main() {
  %r = call i32 @shifts(i32 9, i24 27, <2 x i32> <i32 0, i32 31>)
  %sum = add i32 %r, 1
  ret i32 %sum
}
