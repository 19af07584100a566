; rules: syntax/malformed, verify/operand-type

%broken = type { i32, ; want error syntax/malformed "expected a type, but the line ends"
%holder = type { %broken }
@g = global %holder { %broken { i32 1, i32 2 } }
@"zero\00" = global i32 0 ; want error syntax/malformed "a name cannot hold a zero byte"
@hex = global i32 u0xZ ; want error syntax/malformed "expected a value, found 'u0xZ'"

define i32 @each_line(i32 %x, ptr %p) {
  %a = add i32 %x ; want error syntax/malformed "expected ',', but the line ends"
  %b = laod i32, ptr %p ; want error syntax/malformed "expected an instruction, found 'laod'"
  %c = store i32 %a, ptr %p ; want error syntax/malformed "this store gives no value, so it cannot have"
  store i32 %b, ptr %p, align 3 ; want error syntax/malformed "alignment 3 is not a power of two"
  store i64 %x, ptr %p ; want error verify/operand-type "%x is i32, but it is used as i64"
  ret i32 %c, !note !{i32 %x} ; want error syntax/malformed "a constant or a metadata node cannot hold"
}

define void @unclosed() { ; want error syntax/malformed "the body of @unclosed has no closing '}'"
  ret void

define i32 @order(i32 %x) {
  %y = add i32 %x, %x
  ret i32 %y
  uselistorder i32 %x, { 0, 1 } ; want error syntax/malformed "the indices of a use-list order must change"
}
  ret void ; want error syntax/malformed "this is outside any function"
