; rules: dxil/switch-default
; fix: clean
; returns: 7
; Two switches share a numbered default. One has weights and a single case, the other a first case that cannot go on.
target triple = "dxil-pc-shadermodel6.3-library"

define i32 @nested(i32 %0, i32 %1) {
  switch i32 %0, label %4 [ ; want warning dxil/switch-default "the default of this switch, %4, ends"
    i32 0, label %3
  ], !prof !0

3:
  switch i32 %1, label %4 [ ; want warning dxil/switch-default "the default of this switch, %4, ends"
    i32 0, label %5
    i32 1, label %6
    i32 2, label %6
  ]

4:
  unreachable

5:
  unreachable

6:
  %7 = phi i32 [ 7, %3 ], [ 7, %3 ]
  ret i32 %7
}

define i32 @main() {
  %r = call i32 @nested(i32 0, i32 1)
  ret i32 %r
}

!0 = !{!"branch_weights", i32 0, i32 9}
