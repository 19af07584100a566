; rules: verify/musttail

define void @parameters(ptr %g) {
  musttail call void %g() ; want error verify/musttail "a musttail call must have the type"
  ret void
}

define void @convention(ptr %g) {
  musttail call fastcc void %g(ptr %g) ; want error verify/musttail "a musttail call must have the calling convention"
  ret void
}

define i32 @result(ptr %g) {
  %x = musttail call i32 %g(ptr %g) ; want error verify/musttail "a musttail call must be followed by a ret"
  ret i32 0
}

define void @ellipsis(ptr %g, ...) {
  musttail call void (ptr, ...) %g(ptr %g) ; want error verify/musttail "a musttail call ends its arguments in '...'"
  ret void
}

define tailcc void @any_parameters(ptr %g) {
  musttail call tailcc void %g()
  ret void
}
