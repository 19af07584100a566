; rules: verify/dominance

declare i32 @g()

define i32 @order(i32 %x) {
  %a = add i32 %b, 1 ; want error verify/dominance "%b is used before it is defined"
  %b = add i32 %x, 1
  ret i32 %a
}

define i32 @itself() {
  %a = add i32 %a, 1 ; want error verify/dominance "%a is computed from itself, which only a phi can"
  ret i32 %a
}

define i32 @one_path(i1 %c) {
  br i1 %c, label %then, label %join
then:
  %x = call i32 @g()
  br label %join
join:
  %y = add i32 %x, 1 ; want error verify/dominance "%x does not dominate this use"
  ret i32 %x
}

define i32 @incoming(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  %x = call i32 @g()
  br label %join
join:
  %y = phi i32 [ %x, %then ], [ %x, %entry ] ; want error verify/dominance "%x does not dominate this use"
  ret i32 %y
}

define i32 @unwound() personality ptr @g {
  %x = invoke i32 @g() to label %fine unwind label %pad
fine:
  ret i32 %x
pad:
  %caught = landingpad i32 cleanup
  ret i32 %x ; want error verify/dominance "%x does not dominate this use"
}

define i32 @unreachable() personality ptr @g {
entry:
  %x = invoke i32 @g() to label %fine unwind label %pad
fine:
  %y = phi i32 [ %x, %entry ]
  ret i32 %y
pad:
  %caught = landingpad i32 cleanup
  unreachable
dead:
  %a = add i32 %a, %x
  ret i32 %a
}
