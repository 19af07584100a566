; rules: syntax/malformed, syntax/unknown-keyword

@zero = global 0 ; want error syntax/malformed "the type is missing before 0$"
@two = const i32 2 ; want error syntax/malformed "did you mean 'constant'"

define void @predicates(float %x, i32 %n, ptr %p) {
  %a = fcmp lt float %x, %x ; want error syntax/malformed "found 'lt'; did you mean 'ult' or 'olt'"
  %b = icmp gt i32 %n, 1 ; want error syntax/malformed "found 'gt'; did you mean 'sgt' or 'ugt'"
  %c = icmp oeq i32 %n, 1 ; want error syntax/malformed "found 'oeq'; did you mean 'eq'"
  %d = fcmp fsat oeq float %x, %x ; want warning syntax/unknown-keyword "flag 'fsat'.*did you mean 'fast'"
  %e = atomicrmw xchng ptr %p, i32 1 monotonic ; want warning syntax/unknown-keyword "operation 'xchng'.*did you mean 'xchg'"
  return void ; want error syntax/malformed "found 'return'; did you mean 'ret'"
}

define void @keywords(float %x, i32 %n, ptr %p) {
  %a = fad float %x, %x ; want error syntax/malformed "did you mean 'fadd'"
  %b = div i32 %n, 2 ; want error syntax/malformed "did you mean 'sdiv' or 'udiv'"
  %c = alloca int ; want error syntax/malformed "did you mean 'i32'"
  %d = load i32, ptr %p, algin 4 ; want error syntax/malformed "did you mean 'align'"
  %e = zext i32 %n too i64 ; want error syntax/malformed "did you mean 'to'"
  %f = ADD i32 %n, 1 ; want error syntax/malformed "did you mean 'add'"
  %g = fadd nsw float %x, %x ; want error syntax/malformed "fadd takes no 'nsw'; its flags are fast"
  %h = xor nsw i32 %n, 1 ; want error syntax/malformed "xor takes no flags"
  store ptr nullptr, ptr %p ; want error syntax/malformed "did you mean 'null'"
  exit ; want error syntax/malformed "found 'exit'$"
  unreachabel ; want error syntax/malformed "did you mean 'unreachable'"
}

define i32 @labels() {
entry ; want error syntax/malformed "a label ends with ':'; did you mean 'entry:'"
  br label %exit
exit ; want error syntax/malformed "did you mean 'exit:'"
  br label %for.body
  for.body ; want error syntax/malformed "did you mean 'for.body:'"
  br label %return
return ; want error syntax/malformed "did you mean 'return:'"
  br label %last
%last: ; want error syntax/malformed "a label is written without '%'; did you mean 'last:'"
  ret 0 ; want error syntax/malformed "the type is missing before 0; did you mean 'i32 0'"
}

define float @types(float %x, i1 %c, ptr %p, <2 x i8> %v) {
  %a = fneg %x ; want error syntax/malformed "the type is missing before %x; did you mean 'float %x'"
  %b = fadd %x, %x ; want error syntax/malformed "did you mean 'float %x'"
  %d = fpext %x to double ; want error syntax/malformed "did you mean 'float %x'"
  %e = load i32, %p ; want error syntax/malformed "did you mean 'ptr %p'"
  %f = load ptr %p ; want error syntax/malformed "the type that is pointed to is missing"
  %g = fadd float %x, float %x ; want error syntax/malformed "written only once.*did you mean '%x'"
  %h = add <2 x i8> %v, <2 x i8> %v ; want error syntax/malformed "written only once.*did you mean '%v'"
  %i = call @labels() ; want error syntax/malformed "the type is missing before @labels$"
  store i32 1, @zero ; want error syntax/malformed "did you mean 'ptr @zero'"
  call void @keywords(%x) ; want error syntax/malformed "did you mean 'float %x'"
  br %exit ; want error syntax/malformed "the type is missing before %exit; did you mean 'label %exit'"
next:
  br i1 %c, %next, %exit ; want error syntax/malformed "did you mean 'label %next'"
exit:
  %j = phi [ %x, %next ] ; want error syntax/malformed "the type is missing before the phi's values"
  ret %a ; want error syntax/malformed "the type is missing before %a$"
}

define void @sigils(i32 %n.addr) {
  sum = add i32 1, 2 ; want error syntax/malformed "a local name starts with '%'; did you mean '%sum'"
  %a = add i32 n.addr, 1 ; want error syntax/malformed "did you mean '%n.addr'"
  %b = call i32 labels() ; want error syntax/malformed "starts with '@'; did you mean '@labels'"
  br done ; want error syntax/malformed "did you mean 'label %done'"
again:
  br label done ; want error syntax/malformed "did you mean '%done'"
done:
  ret void
}
