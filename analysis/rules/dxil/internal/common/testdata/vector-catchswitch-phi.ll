; rules: dxil/vector-op, dxil/i8
; fix: none
; Nothing but phis fits in the block of a catchswitch.
target triple = "dxil-pc-shadermodel6.6-library"

declare void @g(<2 x i32>)
declare void @h(i32)

define void @f(<2 x i32> %a) personality ptr @g {
entry:
  invoke void @g(<2 x i32> %a) to label %done unwind label %dispatch
dispatch:
  %v = phi <2 x i32> [ %a, %entry ] ; want warning dxil/vector-op "%v.*<2 x i32>"
  %byte = phi i8 [ -1, %entry ] ; want error dxil/i8 "%byte.*i8"
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %pad = catchpad within %switch []
  call void @g(<2 x i32> %v) [ "funclet"(token %pad) ]
  %x = sext i8 %byte to i32 ; want warning dxil/i8 "%x.*i8"
  %y = sext i8 %byte to i64 ; want warning dxil/i8 "%y.*i8"
  catchret from %pad to label %done
done:
  ret void
}
