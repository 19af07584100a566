; rules: syntax/unknown-keyword

declare void @f(ptr nonull) ; want warning syntax/unknown-keyword "unknown attribute 'nonull'"
declare void @again(ptr nonull)
declare void @g() memory(raed) ; want warning syntax/unknown-keyword "unknown argument of memory 'raed'"

define i8 @newer(b8 %byte, ptr %p, <2 x i8> %v) {
  %old = atomicrmw lanewise add ptr %p, <2 x i8> %v monotonic ; want warning syntax/unknown-keyword "unknown flag 'lanewise'"
  %n = bitcast b8 %byte to i8
  ret i8 %n
}

module asm(target_mood: "x") "nop" ; want warning syntax/unknown-keyword "unknown property of module asm 'target_mood'"

!0 = !DIFile(filename: "a", directory: "b", mood: 1) ; want warning syntax/unknown-keyword "unknown metadata field 'mood'"
