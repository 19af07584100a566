; rules: dxil/undef-operand
; fix: clean
; A lane that nothing reads is dropped.
target triple = "dxil-pc-shadermodel6.6-library"

define i32 @lanes(<2 x i32> %v) {
  %read = udiv <2 x i32> %v, <i32 3, i32 undef> ; want error dxil/undef-operand "%read reads undef in lane 1"
  %unread = add <2 x i32> %v, <i32 1, i32 poison>
  %x = extractelement <2 x i32> %read, i32 1
  %y = extractelement <2 x i32> %unread, i32 0
  %sum = add i32 %x, %y
  ret i32 %sum
}
