; fix: clean
define i32 @f(i32 %x) {
  %a = mul i32 %x, 2 ; want hint team/doubling "%a doubles %x"
  %b = mul i32 %a, 3
  %c = mul i32 %b, 2 ; llegal: ignore team/doubling
  ret i32 %c
}
