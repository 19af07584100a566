; rules: verify/exception-handling

declare void @g()

define void @no_pad() personality ptr @g {
  invoke void @g() to label %a unwind label %b ; want error verify/exception-handling "%b is unwound to, so it must start"
a:
  ret void
b:
  ret void
}

define void @no_personality() {
  invoke void @g() to label %a unwind label %b
a:
  ret void
b:
  %caught = landingpad i32 cleanup ; want error verify/exception-handling "landingpad needs a personality function"
  resume i32 %caught
}

define void @not_first() personality ptr @g {
  invoke void @g() to label %a unwind label %b
a:
  ret void
b:
  call void @g()
  %caught = landingpad i32 cleanup ; want error verify/exception-handling "landingpad must be the first instruction"
  ret void
}

define void @no_clause() personality ptr @g {
  invoke void @g() to label %a unwind label %b
a:
  ret void
b:
  %caught = landingpad i32 ; want error verify/exception-handling "a landingpad needs 'cleanup', or a catch"
  ret void
}

define void @branched_to() personality ptr @g {
  br label %b ; want error verify/exception-handling "%b is a landing pad, so only the unwind edge"
b:
  %caught = landingpad i32 cleanup
  ret void
}

define void @wrong_exit() personality ptr @g {
  invoke void @g() to label %a unwind label %b
a:
  ret void
b:
  %pad = cleanuppad within none []
  catchret from %pad to label %a ; want error verify/exception-handling "catchret needs a catchpad, but %pad is none"
}
