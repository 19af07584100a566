; rules: dxil/vector-op
; fix: clean
; The vector is rebuilt after the pad, which must follow the phis.
target triple = "dxil-pc-shadermodel6.6-library"
declare void @g(<2 x i32>)
define void @f(<2 x i32> %a) personality ptr @g {
e:
  invoke void @g(<2 x i32> %a) to label %x unwind label %c
c:
  %v = phi <2 x i32> [ %a, %e ] ; want warning dxil/vector-op "%v.*<2 x i32>"
  %k = cleanuppad within none []
  call void @g(<2 x i32> %v) [ "funclet"(token %k) ]
  cleanupret from %k unwind to caller
x:
  ret void
}
