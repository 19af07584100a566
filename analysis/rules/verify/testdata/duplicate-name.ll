; rules: verify/duplicate-name

define i32 @value(i32 %x) {
  %y = add i32 %x, 1
  %y = zext i32 %x to i64 ; want error verify/duplicate-name "%y is already defined"
  %z = trunc i64 %y to i32
  ret i32 %z
}

define void @label(i32 %next) {
  br label %exit
exit:
  ret void
next: ; want error verify/duplicate-name "%next is already defined"
  ret void
}

declare void @twice()
declare void @twice() ; want error verify/duplicate-name "@twice is already defined"

%t = type { i32 }
%t = type { i64 } ; want error verify/duplicate-name "%t is already defined"

$c = comdat any
$c = comdat any ; want error verify/duplicate-name `\$c is already defined`

!0 = !{}
!0 = !{} ; want error verify/duplicate-name "!0 is already defined"
