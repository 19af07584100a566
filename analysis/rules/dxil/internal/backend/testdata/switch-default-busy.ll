; rules: dxil/switch-default
; fix: clean
; A default that does something first must not be skipped, and a switch without cases is not reported.
target triple = "dxil-pc-shadermodel6.3-library"

declare void @log()

define void @busy(i32 %k) {
entry:
  switch i32 %k, label %fail [ ; want warning dxil/switch-default "the default of this switch, %fail"
    i32 0, label %empty
  ]

empty:
  switch i32 %k, label %fail []

fail:
  call void @log()
  unreachable
}
