; rules: syntax/malformed, verify/undefined-name, verify/operand-type, verify/dominance, verify/duplicate-name, verify/terminator, verify/numbering

; An error in a header hides nothing in the body, and makes nothing up about the parameters.
define i32 @broken(i32 %a i32 %b, i32, float %c) { ; want error syntax/malformed "expected ',' or '.', found 'i32'"
entry:
  %sum = add i32 %a, %cuont ; want error verify/undefined-name "%cuont is not defined"
  %count = add i32 %b, %0
  %wide = add i64 %count, 1 ; want error verify/operand-type "%count is i32, but it is used as i64"
  %late = fneg float %c
  %late = fneg float %c ; want error verify/duplicate-name "%late"
  %1 = add i32 %b, 1
exit: ; want error verify/terminator "%entry"
  ret i32 %sum
}

define i32 @early(i32 %a i32 %b) { ; want error syntax/malformed "expected ','"
  %early = add i32 %a, %late ; want error verify/dominance "%late"
  %late = add i32 %b, 1
  ret i32 %early
}

defin i32 @misspelt(i32 %x) { ; want error syntax/malformed "starts a function; did you mean 'define'"
  ret i32 %y ; want error verify/undefined-name "%y is not defined"
}

i32 @missing() { ; want error syntax/malformed "did you mean 'define i32'"
  %x = call i32 @misspelt(i32 1)
  %y = add i32 %x ; want error syntax/malformed "expected ','"
  ret i32 %y
}

declar void @after() ; want error syntax/malformed "did you mean 'declare'"

define void bare() { ; want error syntax/malformed "did you mean '@bare'"
  ret void
}

define void @one_line(i32 %a i32 %b) { entry: ; want error syntax/malformed "expected ','"
  br label %entry
}
