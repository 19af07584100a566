; rules: spirv/bool-operation
; fix: clean
; returns: 27
; What is asked of a mask's bits is asked of its lanes, so no i4 is left.
target triple = "spirv64-unknown-unknown"

define i32 @tests(<4 x i32> %v, i32 %pattern) {
  %neg = icmp slt <4 x i32> %v, zeroinitializer
  %mask = bitcast <4 x i1> %neg to i4 ; want warning spirv/bool-operation "%mask.*<4 x i1> to i4"
  %any = icmp ne i4 %mask, 0
  %all = icmp eq i4 %mask, -1
  %count = call i4 @llvm.ctpop.i4(i4 %mask)
  %wide = zext i4 %count to i32
  %low = trunc i32 %pattern to i4
  %on = bitcast i4 %low to <4 x i1> ; want warning spirv/bool-operation "%on.*i4 to <4 x i1>"
  %picked = select <4 x i1> %on, <4 x i32> %v, <4 x i32> zeroinitializer
  %lane = extractelement <4 x i32> %picked, i32 1
  %some = xor i1 %any, %all
  %sum = add i32 %wide, %lane
  %r = select i1 %some, i32 %sum, i32 0
  ret i32 %r
}

define i32 @main() {
  %r = call i32 @tests(<4 x i32> <i32 -1, i32 25, i32 -3, i32 4>, i32 2)
  ret i32 %r
}

declare i4 @llvm.ctpop.i4(i4)
