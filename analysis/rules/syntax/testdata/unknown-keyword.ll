; rules: syntax/unknown-keyword

declare void @f(ptr nonull) ; want syntax/unknown-keyword
declare void @again(ptr nonull)
declare void @g() memory(raed) ; want syntax/unknown-keyword

define i8 @newer(b8 %byte, ptr %p, <2 x i8> %v) {
  %old = atomicrmw lanewise add ptr %p, <2 x i8> %v monotonic ; want syntax/unknown-keyword
  %n = bitcast b8 %byte to i8
  ret i8 %n
}

module asm(target_mood: "x") "nop" ; want syntax/unknown-keyword

!0 = !DIFile(filename: "a", directory: "b", mood: 1) ; want syntax/unknown-keyword
