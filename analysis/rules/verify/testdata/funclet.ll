; rules: verify/funclet, verify/exception-handling
; llegal: llvm 22
declare i32 @__CxxFrameHandler3(...)
declare void @g()

define void @ok(ptr %p) personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %dispatch
dispatch:
  %s = catchswitch within none [label %handler] unwind label %last
handler:
  %h = catchpad within %s []
  invoke void @g() [ "funclet"(token %h) ] to label %handled unwind label %inner
inner:
  %i = cleanuppad within %h []
  cleanupret from %i unwind label %last
handled:
  catchret from %h to label %done
last:
  %l = cleanuppad within none []
  cleanupret from %l unwind to caller
done:
  call void @llvm.objc.release(ptr %p)
  ret void
}

define void @itself() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %a.pad = cleanuppad within %b.pad [] ; want error verify/funclet "within itself"
  unreachable
b:
  %b.pad = cleanuppad within %a.pad []
  ret void
}

define void @own_exception() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %pad = cleanuppad within none []
  invoke void @g() [ "funclet"(token %pad) ] to label %done unwind label %a ; want error verify/funclet "%pad cannot handle"
done:
  ret void
}

define void @two_pads() personality ptr @__CxxFrameHandler3 {
  ret void
from:
  invoke void @g() to label %done unwind label %inner ; want error verify/funclet "only one pad"
outer:
  %o = cleanuppad within none []
  unreachable
inner:
  %i = cleanuppad within %o []
  unreachable
done:
  ret void
}

define void @stays() personality ptr @__CxxFrameHandler3 {
  ret void
outer:
  %o = cleanuppad within none []
  cleanupret from %o unwind label %inner ; want error verify/funclet "must leave %o"
inner:
  %i = cleanuppad within %o []
  ret void
}

define void @two_exits(i1 %c) personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %pad = cleanuppad within none []
  br i1 %c, label %left, label %right
left:
  cleanupret from %pad unwind to caller
right:
  cleanupret from %pad unwind label %b ; want error verify/funclet "leaves %pad"
b:
  %other = cleanuppad within none []
  ret void
}

define void @catch_exit() personality ptr @__CxxFrameHandler3 {
  ret void
dispatch:
  %s = catchswitch within none [label %handler] unwind to caller
handler:
  %h = catchpad within %s []
  invoke void @g() [ "funclet"(token %h) ] to label %done unwind label %b ; want error verify/funclet "catch of %s"
b:
  %other = cleanuppad within none []
  unreachable
done:
  ret void
}

define void @circle() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %a.pad = cleanuppad within none []
  cleanupret from %a.pad unwind label %b ; want error verify/funclet "%a.pad unwinds to %b.pad"
b:
  %b.pad = cleanuppad within none []
  cleanupret from %b.pad unwind label %a
done:
  ret void
}

define void @unnamed(ptr %p) personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %a
a:
  %pad = cleanuppad within none []
  call void @llvm.objc.release(ptr %p) ; want error verify/funclet "release"
  cleanupret from %pad unwind to caller
done:
  ret void
}

define void @branch() personality ptr @__CxxFrameHandler3 {
  br label %a ; want error verify/exception-handling "only an unwind edge"
a:
  %pad = cleanuppad within none []
  ret void
}

define void @handler() personality ptr @__CxxFrameHandler3 {
  ret void
dispatch:
  %s = catchswitch within none [label %done] unwind to caller ; want error verify/exception-handling "%done is a handler"
done:
  ret void
}

define void @into_catch() personality ptr @__CxxFrameHandler3 {
  ret void
from:
  invoke void @g() to label %done unwind label %handler ; want error verify/exception-handling "handlers of %s"
dispatch:
  %s = catchswitch within none [label %handler] unwind to caller
handler:
  %h = catchpad within %s []
  unreachable
done:
  ret void
}

define void @parent() personality ptr @__CxxFrameHandler3 {
  %t = call token @llvm.experimental.convergence.anchor()
  ret void
a:
  %pad = cleanuppad within %t [] ; want error verify/exception-handling "%t"
  ret void
}

define void @two_types() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  landingpad i32 cleanup
  resume i64 0 ; want error verify/exception-handling "i64.*i32"
done:
  ret void
}

define void @catch_number() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  landingpad i32 catch i32 0 ; want error verify/exception-handling "not i32"
  ret void
}

define void @filter_pointer() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  landingpad i32 catch ptr null filter ptr null ; want error verify/exception-handling "filter"
  ret void
}
