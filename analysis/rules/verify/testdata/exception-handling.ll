; rules: verify/exception-handling

declare void @g()

define void @no_pad() personality ptr @g {
  invoke void @g() to label %a unwind label %b ; want verify/exception-handling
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
  %caught = landingpad i32 cleanup ; want verify/exception-handling
  resume i32 %caught
}

define void @not_first() personality ptr @g {
  invoke void @g() to label %a unwind label %b
a:
  ret void
b:
  call void @g()
  %caught = landingpad i32 cleanup ; want verify/exception-handling
  ret void
}

define void @no_clause() personality ptr @g {
  invoke void @g() to label %a unwind label %b
a:
  ret void
b:
  %caught = landingpad i32 ; want verify/exception-handling
  ret void
}

define void @branched_to() personality ptr @g {
  br label %b ; want verify/exception-handling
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
  catchret from %pad to label %a ; want verify/exception-handling
}
