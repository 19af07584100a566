; rules: dxil/byte-data
; fix: clean
; returns: 176
; A table, a field, and bytes that are used as words; an alloca of one byte is left alone.
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-library"

@table = internal constant [3 x i8] c"\01\B7\03"
@flagged = internal global { i8, i32 } { i8 -2, i32 7 }

define i32 @sum(i32 %i) {
  %words = alloca [8 x i8], align 4
  %slot = alloca i8
  %entry = getelementptr inbounds [3 x i8], ptr @table, i32 0, i32 %i
  %byte = load i8, ptr %entry ; want error dxil/byte-data `@table.*\[3 x i8\]`
  store i8 %byte, ptr %slot
  store i8 %byte, ptr @flagged ; want error dxil/byte-data "@flagged"
  %flag = load i8, ptr @flagged
  %count = load i32, ptr getelementptr inbounds ({ i8, i32 }, ptr @flagged, i32 0, i32 1)
  %word = getelementptr inbounds i32, ptr %words, i32 %i
  store i32 %count, ptr %word ; want error dxil/byte-data `%words.*\[8 x i8\]`
  %x = load i32, ptr %word
  %y = zext i8 %flag to i32
  %r = sub i32 %y, %x
  ret i32 %r
}

define i32 @main() {
  %r = call i32 @sum(i32 1)
  ret i32 %r
}
