; rules: dxil/expanded-intrinsic
; fix: clean
; A lane of undef is pinned, and a name that holds the word is left alone.
target triple = "dxil-pc-shadermodel6.6-library"
@"my undef" = global i32 0
@"my zeroinitializer" = global i32 0
define <2 x i32> @f() {
  %r = call <2 x i32> @llvm.abs.v2i32(<2 x i32> <i32 ptrtoint (ptr @"my undef" to i32), i32 undef>, i1 false) ; want warning dxil/expanded-intrinsic "@llvm.abs.v2i32 has no DXIL"
  ret <2 x i32> %r
}
