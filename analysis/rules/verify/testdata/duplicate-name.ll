; rules: verify/duplicate-name

define i32 @value(i32 %x) {
  %y = add i32 %x, 1
  %y = zext i32 %x to i64 ; want verify/duplicate-name
  %z = trunc i64 %y to i32
  ret i32 %z
}

define void @label(i32 %next) {
  br label %exit
exit:
  ret void
next: ; want verify/duplicate-name
  ret void
}

declare void @twice()
declare void @twice() ; want verify/duplicate-name

%t = type { i32 }
%t = type { i64 } ; want verify/duplicate-name

$c = comdat any
$c = comdat any ; want verify/duplicate-name

!0 = !{}
!0 = !{} ; want verify/duplicate-name
