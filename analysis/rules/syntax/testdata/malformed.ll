; rules: syntax/malformed, verify/operand-type

%broken = type { i32, ; want syntax/malformed
%holder = type { %broken }
@g = global %holder { %broken { i32 1, i32 2 } }
@"zero\00" = global i32 0 ; want syntax/malformed
@hex = global i32 u0xZ ; want syntax/malformed

define i32 @each_line(i32 %x, ptr %p) {
  %a = add i32 %x ; want syntax/malformed
  %b = laod i32, ptr %p ; want syntax/malformed
  %c = store i32 %a, ptr %p ; want syntax/malformed
  store i32 %b, ptr %p, align 3 ; want syntax/malformed
  store i64 %x, ptr %p ; want verify/operand-type
  ret i32 %c, !note !{i32 %x} ; want syntax/malformed
}

define void @unclosed() { ; want syntax/malformed
  ret void

define i32 @order(i32 %x) {
  %y = add i32 %x, %x
  ret i32 %y
  uselistorder i32 %x, { 0, 1 } ; want syntax/malformed
}
  ret void ; want syntax/malformed
