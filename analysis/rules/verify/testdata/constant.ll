; rules: verify/constant

declare void @opaque(ptr)
@fine = global { half, float, i8, [0 x i8] } { half 65504.0, float 0x36A0000000000000, i8 300, [0 x i8] [] }

@integer = global float 1 ; want verify/constant

@real = global i32 1.0 ; want verify/constant

@truth = global i32 true ; want verify/constant

@null = global i64 null ; want verify/constant

@none = global ptr none ; want verify/constant

@inexact = global float 0.1 ; want verify/constant

@hex = global float 0x3FB999999999999A ; want verify/constant

@overflow = global half 65536.0 ; want verify/constant

@format = global float 0xH3C00 ; want verify/constant

@string = global [2 x i8] c"abc" ; want verify/constant

@count = global [2 x i8] [i8 1] ; want verify/constant

@member = global { i8, i16 } { i8 1, i32 2 } ; want verify/constant

@packed = global <{ i8 }> { i8 1 } ; want verify/constant

@splat = global i32 splat (i32 1) ; want verify/constant

@expression = global i32 ptrtoint (ptr @fine to i64) ; want verify/constant

@index = global ptr getelementptr ({ i8 }, ptr @fine, i32 0, i32 1) ; want verify/constant

@handle = global target("dx.RawBuffer", i8, 0, 0) zeroinitializer ; want verify/constant
