; rules: verify/constant

declare void @opaque(ptr)
@fine = global { half, float, i8, [0 x i8] } { half 65504.0, float 0x36A0000000000000, i8 300, [0 x i8] [] }

@integer = global float 1 ; want error verify/constant "1 is an integer, but float is needed here"

@real = global i32 1.0 ; want error verify/constant "1.0 is a floating-point number, but i32"

@truth = global i32 true ; want error verify/constant "true is i1, but i32 is needed here"

@null = global i64 null ; want error verify/constant "null is a pointer, but i64 is needed here"

@none = global ptr none ; want error verify/constant "none is a token, but ptr is needed here"

@inexact = global float 0.1 ; want warning verify/constant "float cannot hold 0.1 exactly"

@hex = global float 0x3FB999999999999A ; want error verify/constant "float cannot hold 0x3FB999999999999A exactly"

@overflow = global half 65536.0 ; want error verify/constant "65536.0 is out of the range of half"

@format = global float 0xH3C00 ; want error verify/constant "0xH3C00 is written as a half, but float"

@string = global [2 x i8] c"abc" ; want error verify/constant `this string is \[3 x i8\], but its type is given`

@count = global [2 x i8] [i8 1] ; want error verify/constant `this constant has 1 member, but \[2 x i8\] has 2`

@member = global { i8, i16 } { i8 1, i32 2 } ; want error verify/constant "this member must be i16, but 2 is i32"

@packed = global <{ i8 }> { i8 1 } ; want error verify/constant "this constant is a struct that is not packed"

@splat = global i32 splat (i32 1) ; want error verify/constant "this constant is a vector, but i32 is needed"

@expression = global i32 ptrtoint (ptr @fine to i64) ; want error verify/constant "this ptrtoint gives i64, but it is used as i32"

@index = global ptr getelementptr ({ i8 }, ptr @fine, i32 0, i32 1) ; want error verify/constant "there is no field 1"

@handle = global target("dx.RawBuffer", i8, 0, 0) zeroinitializer ; want error verify/constant "there is no zeroinitializer of type"
