; rules: dxil/struct-member
; fix: clean
; returns: 49
; llegal: llvm 21
; Members become flat arrays in every function; the address is first freed of a select and of a call.
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-library"

%Item = type { i32, [2 x i16], float }

@items = internal global [2 x %Item] [%Item { i32 1, [2 x i16] [i16 2, i16 3], float 4.0 }, %Item { i32 5, [2 x i16] zeroinitializer, float 6.0 }]

define internal void @put(ptr %cell) {
  store i32 40, ptr %cell
  ret void
}

define i32 @read(i32 %i, i1 %c) {
  %pairs = alloca [2 x { i32, i32 }]
  %left = getelementptr inbounds [2 x { i32, i32 }], ptr %pairs, i32 0, i32 %i, i32 0
  %right = getelementptr inbounds [2 x { i32, i32 }], ptr %pairs, i32 0, i32 %i, i32 1
  %either = select i1 %c, ptr %left, ptr %right
  store i32 1, ptr %either
  %one = load i32, ptr %left ; want error dxil/struct-member "%pairs.*whole elements"
  %item = getelementptr inbounds [2 x %Item], ptr @items, i32 0, i32 %i
  call void @put(ptr %item)
  %short = getelementptr inbounds i8, ptr %item, i32 6
  %s = load i16, ptr %short ; want error dxil/struct-member "@items.*whole elements"
  %wide = zext i16 %s to i32
  %sum = add i32 %wide, %one
  ret i32 %sum
}

define i32 @main() {
  %a = call i32 @read(i32 0, i1 true)
  %b = load i32, ptr @items ; want error dxil/struct-member "@items.*whole elements"
  %c = load i32, ptr getelementptr inbounds (i8, ptr @items, i32 12) ; want error dxil/struct-member "@items.*whole elements"
  %ab = add i32 %a, %b
  %r = add i32 %ab, %c
  ret i32 %r
}
