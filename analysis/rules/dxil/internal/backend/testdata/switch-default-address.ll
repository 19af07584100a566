; rules: dxil/switch-default
; fix: clean
; The old default stays, because a constant names it.
target triple = "dxil-pc-shadermodel6.3-library"

@label = internal global ptr blockaddress(@weight, %never)

define i32 @weight(i32 %side) {
  switch i32 %side, label %never [ i32 0, label %left ] ; want warning dxil/switch-default "the default of this switch, %never"
left:
  ret i32 3
never:
  unreachable
}
